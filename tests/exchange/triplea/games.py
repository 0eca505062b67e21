"""The test game, and ways to vary it."""

from pathlib import Path

from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes

SKIRMISH = Path(__file__).with_name("skirmish.xml").read_text(encoding="utf-8")


def attachment(name, target, kind, /, **options):
    """A block. A list gives a repeated option."""
    listed = {key: value if isinstance(value, list) else [value] for key, value in options.items()}
    lines = "".join(
        f'<option name="{key}" value="{value}"/>' for key in listed for value in listed[key]
    )
    return f'<attachment name="{name}" attachTo="{target}" javaClass="{kind}">{lines}</attachment>'


def unit(name, **options):
    """A block that replaces a unit's own."""
    return attachment("unitAttachment", name, "UnitAttachment", **options)


def text_of(*attachments, properties=None, swap=None):
    """The test game with more attachments and properties; later ones win."""
    settings = "".join(
        f'<property name="{name}" value="{value}"/>' for name, value in (properties or {}).items()
    )
    text = SKIRMISH.replace("</attachmentList>", "".join(attachments) + "</attachmentList>")
    for old, new in (swap or {}).items():
        assert old in text
        text = text.replace(old, new)
    return text.replace("</propertyList>", settings + "</propertyList>")


def opened(content):
    return from_bytes(content.encode() if isinstance(content, str) else content, "game.xml")


def game(*attachments, **changes):
    return opened(text_of(*attachments, **changes))


def tiny(units, *attachments, sections="", **properties):
    """A game of nothing but these units, each given by its options. A price is its `tuv`."""
    names = "".join(f'<unit name="{name}"/>' for name in units)
    blocks = [unit(name, **{"movement": 1} | options) for name, options in units.items()]
    settings = [f'<property name="{name}" value="{value}"/>' for name, value in properties.items()]
    return opened(
        f"""<game><map><territory name="Field"/></map>
        <resourceList><resource name="PUs"/></resourceList>
        <playerList><player name="Reds"/><player name="Blues"/></playerList>
        <unitList>{names}</unitList>{sections}
        <attachmentList>{"".join([*blocks, *attachments])}</attachmentList>
        <propertyList>{"".join(settings)}</propertyList></game>"""
    )


def saved(rules):
    return to_bytes(rules, ".xml")
