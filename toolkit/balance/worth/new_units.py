"""What it gains to buy a unit that a tech or advantage unlocks."""

from toolkit.balance.units.break_even import break_even
from toolkit.balance.worth.aspects import Aspect
from toolkit.balance.worth.gain import Gain
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.rules import RulesError
from toolkit.text.notes import Note
from toolkit.text.numbers import significant

_BOUGHT = 4


def in_new_units(versions: WithAndWithout, notes: list[Note]) -> list[Gain]:
    """For each, how much more it fights like than it costs, beside the nearest in price."""
    if not versions.may_change(Aspect.NEW_UNITS):
        return []
    old, new = versions.price_lists(1)
    gains = []
    for unit in (unit for unit in new.for_sale if unit not in old.for_sale):
        rivals = [other for other in old.yardsticks if old.domain(other) == old.domain(unit)]
        price = new.price(unit)
        try:
            fair = break_even(new, unit, new.nearest(price, rivals)[:1] or None, _BOUGHT * price)
        except RulesError as error:
            notes.append(Note(f"Not priced: {new.label(unit)}. {error.problem}"))
            continue
        finding = f"fights like {significant(fair.middle, 3)} and costs {significant(price)}"
        if new.leaves_early(unit) or (fair.middle <= price and any(fair.unpriced())):
            notes.append(Note(f"{new.label(unit)} {finding}, but one battle is not all."))
        elif fair.middle <= price:
            notes.append(Note(f"{new.label(unit)} {finding}, so it is no bargain."))
        else:
            bargain, duel = fair.middle - price, fair.duels.samples()[0]
            gains.append(Gain("new unit", f"units.{unit}", finding, bargain, duel))
    return gains
