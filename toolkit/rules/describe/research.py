"""The research system and the terms of a tech, in plain words."""

from collections.abc import Iterable, Iterator

from toolkit.rules.describe.phrases import Words
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Level, Research
from toolkit.rules.model.techs import Tech
from toolkit.text.numbers import plural
from toolkit.text.words import joined, provided, sentence

_TIMINGS = {
    "at_once": "works at once",
    "end_of_turn": "works from the end of that turn, after its purchases and battles",
    "next_round": "works from the next round",
}


def describe_research(game: Game, methods: Iterable[str] | None = None) -> list[str]:
    """How techs are gained, a sentence a line; by the given methods, or by all that are used."""
    system = game.research
    if not system.enabled:
        return ["Research is switched off."]
    if methods is None:
        used = (system.method_of(tech.method) for tech in game.techs.values())
        methods = dict.fromkeys([system.method_of(None), *used])
    wording = {"price": _bought, "dice": _rolled, "points": _gathered}
    lines = [line for method in methods for line in wording[method](Words(game), system)]
    if any(tech.levels > 1 for tech in game.techs.values()):
        lines.append(f"levels go in order, at most {system.pace} a round on each track")
    if system.per_round:
        lines.append(f"a nation researches at most {plural(system.per_round, 'tech')} a round")
    lines.append(f"a new tech {_TIMINGS[system.takes_effect]}")
    return [sentence(line) for line in lines]


def _bought(_words: Words, _system: Research) -> Iterator[str]:
    yield "a tech is bought for its price, with no roll"


def _rolled(words: Words, system: Research) -> Iterator[str]:
    needed = system.succeeds_on or system.die
    die = "die" if system.die == 6 else f"die of {system.die} sides"
    price = provided(system.cost, f" costs {words.price(system.cost)} and")
    yield f"a research {die}{price} succeeds on {needed}{provided(needed < system.die, ' or more')}"
    if system.keep_dice:
        yield "after a failure the dice are kept, as tokens; a success discards them all"
    else:
        yield "dice are spent whether they succeed or fail"
    if system.breakthroughs == "one":
        yield "a roll gives one tech, however many of its dice succeed"
    else:
        yield "each die that succeeds gives a tech"
    if system.pick == "chosen":
        yield "the tech is chosen before the roll"
    else:
        among = provided(system.pick == "category", " from a category chosen before the roll")
        held = "drawn again" if system.repeats == "reroll" else "a wasted success"
        yield f"the tech is drawn at random{among}; one already held is {held}"


def _gathered(words: Words, system: Research) -> Iterator[str]:
    price = provided(system.cost, f" costs {words.price(system.cost)} and")
    faces = f"a die with the faces {', '.join(map(str, system.faces))}"
    sure = provided(system.sure_points, f"{plural(system.sure_points, 'point')} plus ")
    roll = faces if system.faces else f"1d{system.die}"
    yield f"each purchase{price} brings {sure}the points of {roll}"
    yield "points are stored until they reach what the tech takes"
    yield {
        "none": "surplus points are lost",
        "rolled": "surplus points pass to the next tech of the category, but only rolled ones",
        "all": "surplus points pass to the next tech of the category",
    }[system.overflow]


def tech_terms(game: Game, tech: Tech) -> list[str]:
    """How one tech is gained, where that differs from the rest, a sentence a line."""
    if not tech.researchable:
        return ["It cannot be researched."]
    words, method = Words(game), game.research.method_of(tech.method)
    priced = "it" if tech.levels == 1 else "its first level"
    priced = priced if method == "price" else f"a die for {priced}"
    rise = provided(
        tech.cost_per_level, f", and each further one {words.price(tech.cost_per_level)} more"
    )
    how = {"price": "bought", "dice": "rolled for", "points": "gained by points"}[method]
    lines = [
        provided(tech.levels > 1, f"it is a track of {tech.levels} levels"),
        provided(tech.category, f"its category is “{tech.category}”"),
        provided(tech.method, f"it is {how}"),
        provided(tech.cost or rise, f"{priced} costs {words.price(tech.cost)}{rise}"),
        provided(tech.succeeds_on, f"a die wins it on {tech.succeeds_on} or more"),
        provided(
            tech.nations, f"only {words.names('nations', tech.nations, 'or')} may research it"
        ),
        provided(tech.cap == 0, "only a nation with a cap of its own may research it"),
        provided(tech.cap, f"a nation without a cap of its own stops at level {tech.cap}"),
        provided(needs := _needs(words, tech), f"it {needs}"),
    ]
    for level, terms in tech.at_level.items():
        cost = provided(terms.cost, f"costs {words.price(terms.cost)}")
        deeds = joined([cost, _needs(words, terms)])
        lines.append(provided(deeds, f"level {level} {deeds}"))
    lines.append(f"it {_TIMINGS[tech.takes_effect]}" if tech.takes_effect else "")
    return [sentence(line) for line in lines if line]


def _needs(words: Words, terms: Tech | Level) -> str:
    earlier = words.holdings(terms.requires_earlier)
    needs = joined([words.holdings(terms.requires), earlier and f"{earlier} from an earlier round"])
    return joined(
        [
            provided(terms.points is not None, f"takes {plural(terms.points or 0, 'point')}"),
            provided(needs, f"needs {needs}"),
            provided(terms.earliest_round > 1, f"is open from round {terms.earliest_round}"),
        ]
    )
