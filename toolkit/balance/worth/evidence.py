"""Gathering the evidence on one tech or advantage: from games if it can, else from questions."""

from dataclasses import dataclass, field

from toolkit.balance import wording
from toolkit.balance.worth.aspects import ON_THE_MAP, Aspect
from toolkit.balance.worth.battle_gains import BattleGains
from toolkit.balance.worth.gain import EachUse, Gain, Stream, each_use
from toolkit.balance.worth.money_gains import MoneyGains
from toolkit.balance.worth.new_units import in_new_units
from toolkit.balance.worth.play_gains import FewUnits, PlayGains
from toolkit.balance.worth.sampled_games import Games
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.rules.internal import game_of
from toolkit.text.notes import Note
from toolkit.text.numbers import plural, significant
from toolkit.text.words import joined, provided

_CLEAR = 1.5
"""A gain on the map must be so many times the reach of its interval. Among two dozen rules, one
would pass the interval itself by luck, and with a wild figure."""
_WIDEST = 3
"""A price from the map counts only if its range ends within so many times where it starts."""


@dataclass
class Evidence:
    streams: list[Stream] = field(default_factory=list)
    """All but the battles."""
    use: EachUse | None = None
    uses: float | None = None
    """In all the rounds, where games or the rules tell."""
    fought: Stream | None = None
    """The battles of games, which `use` and `uses` sum up."""
    few_units: FewUnits | None = None
    unclear: Stream | None = None
    """What paired games showed, if that could well be chance."""
    whole_games: Stream | None = None
    """What paired games clearly showed beyond all that could be priced."""
    unpriced: set[Aspect] = field(default_factory=set)
    is_sampled: bool = False
    """Whether games gave some of it."""


def gather(
    versions: WithAndWithout, money: MoneyGains, games: Games | None, notes: list[Note]
) -> Evidence:
    found = Evidence(unpriced=set(versions.aspects))

    def count(stream: Stream | None, *aspects: Aspect) -> bool:
        if stream:
            found.streams.append(stream)
            found.unpriced.difference_update(aspects)
        return stream is not None

    has_discounts = has_moves = False
    if games:
        play = PlayGains(versions, games, notes)
        if battles := play.battles():
            found.fought, found.uses, found.use = battles.stream, battles.uses, battles.each
            found.unpriced.discard(Aspect.FIGHTING)
            if few := play.few_units():
                found.few_units = few
                found.unpriced.add(Aspect.BUILDING)
        has_discounts = count(play.discounts(), Aspect.PRICES)
        paired = play.on_the_map()
        if paired and not _is_clear(paired):
            found.unclear = paired
            notes.append(Note(_unclear(versions, paired)))
        elif paired and _is_firm(priced := play.in_money(paired)):
            has_moves = count(priced, *ON_THE_MAP)
        elif paired:
            found.whole_games = paired
            notes.append(Note("That is too unsure to turn into a price. More `games` narrow it."))
        found.is_sampled = bool(found.fought or found.streams)
        if (battles or has_discounts) and not (has_moves or found.whole_games):
            _check_against_whole_games(found, play.in_whole_games())
    spending = money.spending(on_units=not has_discounts)
    has_discounts |= count(spending, Aspect.PRICES, Aspect.INCOME)
    count(money.studies(), Aspect.RESEARCH)
    if found.fought or has_moves:
        count(money.earnings(()), Aspect.INCOME)
        return found

    saved = BattleGains(versions, notes)
    raids = saved.raids()
    count(money.earnings(saved.damage_moved), Aspect.INCOME)
    unpaid = [note for raid, note in saved.unpaid.items() if raid not in money.flown]
    notes += unpaid
    raids = [raid for raid in raids if raid.question.removeprefix("raids.") not in money.flown]
    fought = saved.battles(count_savings=not has_discounts)
    if fought or raids or money.flown:
        found.unpriced -= {Aspect.FIGHTING, *saved.priced}
    if fought or raids:
        found.use = _of_saved(fought, raids)
        found.uses = versions.most_uses
    elif units := in_new_units(versions, notes):
        found.use = each_use(units, "purchase", plural(len(units), "new unit"))
        found.unpriced -= {Aspect.NEW_UNITS, Aspect.FIGHTING, Aspect.PRICES}
    if unpaid:
        found.unpriced.add(Aspect.RAID_DAMAGE)
    return found


def _plausible(paired: Stream) -> tuple[float, float]:
    reach = _CLEAR * (paired.high - paired.total)
    return paired.total - reach, paired.total + reach


def _is_clear(paired: Stream) -> bool:
    low, high = _plausible(paired)
    return low > 0 or high < 0


def _is_firm(priced: Stream) -> bool:
    least, most = sorted(map(abs, (priced.low, priced.high)))
    return most <= _WIDEST * least


def _check_against_whole_games(found: Evidence, paired: Stream | None) -> None:
    """A rule that wins the war is worth far more than the units that it destroys."""
    most = sum(stream.high for stream in filter(None, (found.fought, *found.streams)))
    if paired and _is_clear(paired) and paired.low > most:
        found.whole_games = paired
        found.unpriced.add(Aspect.LAND)


def _of_saved(battles: list[Gain], raids: list[Gain]) -> EachUse:
    kinds = {noun: gains for noun, gains in (("battle", battles), ("raid", raids)) if gains}
    evidence = ", ".join(plural(len(gains), f"saved {noun}") for noun, gains in kinds.items())
    gains, noun = [*battles, *raids], joined(kinds, "or")
    if all(counts := {gain.units for gain in gains}):  # a skirmish says little of a great battle
        noun += f" where it changes {provided(len(counts) > 1, f'{min(counts)} to ')}"
        noun += plural(max(counts), "unit")
    return each_use(gains, noun, evidence)


def _unclear(versions: WithAndWithout, paired: Stream) -> str:
    if paired.low == paired.high:
        return f"The players made no use of it on the map, in {paired.evidence}."
    span = " to ".join(significant(end, 2) for end in _plausible(paired))
    return (
        f"On the map, {paired.evidence} cannot tell it from luck: it may change its team's lead "
        f"by {span} {wording.money(game_of(versions.without))}. More `games` narrow that."
    )
