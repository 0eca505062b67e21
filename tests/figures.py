from toolkit.results import figures_of


def values_of(result):
    """A result's figures by the end of their address, without their units."""
    return {tail: measure.value for tail, measure in figures_of(result).items()}
