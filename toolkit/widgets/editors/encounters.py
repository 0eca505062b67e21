"""Setting up a battle or a raid: two forces side by side, then the circumstances."""

from dataclasses import replace
from functools import partial

from toolkit.exchange.triplea import starting_battle
from toolkit.rules import RulesError
from toolkit.rules.describe.labels import label, singular, words
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import neighbours
from toolkit.rules.merge import as_list
from toolkit.rules.model.combat import Side
from toolkit.rules.model.fields import Many, NationId, Node, TerritoryId
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import members
from toolkit.rules.state.nation import allies
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import holding_ids
from toolkit.rules.validate.structure import validate
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import controls, entries
from toolkit.widgets.editors.arguments import asked
from toolkit.widgets.editors.forms import Form
from toolkit.widgets.editors.slots import Slot, entry_slot, unfinished
from toolkit.widgets.editors.starters import entry_shape
from toolkit.widgets.elements import Element, MenuItem, box, button, span
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import as_typed, nation_colour

_SIDES = ("attacker", "defender")
_HOLDINGS_SHOWN = 6
_INVADING = "opened:invasion"


def editor(session: Session, section: str) -> list[Element | None]:
    game, key = game_of(session.rules), entries.picked(session, section)
    adders = [entries.adder(session, section)]
    invasion = None
    if section == "battles" and any(place.forces for place in game.territories.values()):
        is_open = session.seen(_INVADING, not key)
        toggle = partial(session.setter(_INVADING), not is_open)
        adders.append(button("invasion", "From territories", toggle, "add", pressed=is_open))
        invasion = _invasion(session) if is_open else None
    if not key:
        nothing = ui.note(f"There is no {singular(section)} yet.", "empty")
        return [box("row", *adders), invasion or nothing]
    path, node = (section, key), entry_shape(section).node
    form, slot = Form(session, path), entry_slot(session, path)

    def swap() -> None:
        sides = dict(zip(_SIDES, map(slot.entries.get, reversed(_SIDES)), strict=True))
        slot.put({name: part for name, part in (slot.entries | sides).items() if part is not None})

    swapper = button(f"{section}:swap", "Swap sides", swap, "small")
    always = ("tags",) if game.tags else ()
    return [
        box("row", picker(session, section, "edit"), *adders),
        invasion,
        box("row", swapper, entries.actions(session, section, key)),
        entries.removal_question(session, section, key),
        unfinished(session, path),
        box("sides", *(_side(form, slot.child(side)) for side in _SIDES)),
        form.fields(node, slot, always=always, elsewhere=("name", *_SIDES)),
    ]


def picker(session: Session, section: str, where: str) -> Element:
    """A menu of the saved questions of a section."""
    game = game_of(session.rules)
    options = [MenuItem(key, label(game, section, key)) for key in getattr(game, section)]
    choose, caption = partial(entries.pick, session, section), words(singular(section))
    return ui.select(
        f"{where}:{section}", entries.picked(session, section), options, choose, caption
    )


def _side(form: Form, slot: Slot) -> Element:
    game, fields, name = form.game, members(Side), words(slot.path[-1])
    nation, units = slot.child("nation"), slot.child("units")
    nations = [MenuItem("", "No nation"), *form.choices.options(fields["nation"].shape)]
    owner = ui.select(
        nation.key,
        as_typed(nation.value),
        nations,
        lambda key: nation.put(key or None),
        f"{name}: nation",
    )
    absent = [
        MenuItem(key, label(game, "units", key), "", words(unit.domain))
        for domain in ("land", "air", "sea")
        for key, unit in game.units.items()
        if key not in units.entries and unit.domain == domain
    ]
    adder = ui.menu(f"{units.key}:add", "Add unit", absent, lambda key: units.child(key).put(1))
    colour = nation_colour(game, nation.value)
    return box(
        "side",
        box("side-head", ui.heading(name), owner),
        *(_counter(form, units.child(key), name) for key in units.entries),
        adder,
        _holdings(form, slot) if game.techs or game.advantages else None,
        form.fields(Side, slot, elsewhere=("units", "nation", "has")),
        key=slot.key,
        style_=colour and f"--nation: {colour}",
    )


def _holdings(form: Form, side: Slot) -> Element:
    """The techs and advantages of a side: its nation's own, until one is added or removed."""
    game, has, nation = form.game, side.child("has"), side.child("nation").value
    starting = holding_ids(game, held(game, nation if nation in game.nations else None))
    opened, label = f"opened:{has.key}", "Techs and advantages"
    count = len(starting if has.value is None else as_list(has.value))
    if count > _HOLDINGS_SHOWN and not form.session.seen(opened, False):
        show = partial(form.session.setter(opened), True)
        return button(f"{has.key}:show", f"{count} {label.lower()}", show, "more")
    field = form.field(replace(members(Side)["has"], default=starting, help=""), has, label)
    own = button(f"{has.key}:own", "Use the nation's own", partial(has.put, None), "small")
    return box("fields", field, None if has.value is None else own)


def _counter(form: Form, slot: Slot, side: str) -> Element:
    name, count = label(form.game, "units", slot.path[-1]), slot.value or 0
    shape = members(Side)["units"].shape.parts[1]
    fewer, more = partial(slot.put, count - 1 if count > 1 else None), partial(slot.put, count + 1)
    return box(
        ui.classes("counter", changed=slot.is_changed),
        span("counted", name),
        button(f"{slot.key}:fewer", "−", fewer, "icon", label=f"{side}: one {name} fewer"),
        controls.single(form.choices, shape, slot, f"{side}: {name}"),
        button(f"{slot.key}:more", "+", more, "icon", label=f"{side}: one {name} more"),
        key=f"counter:{slot.key}",
    )


class _Invasion(Node):
    attack: TerritoryId
    """The territory whose starting forces defend."""
    coming_from: Many[TerritoryId]
    """The territories whose starting forces attack."""
    nation: NationId | None = None
    """Who attacks. The nation with the most units there, if left out."""


def _invasion(session: Session) -> Element:
    """The form that makes a battle of the forces with which territories start."""
    settings, form = asked(session, "invasion", _Invasion, {})

    def start() -> None:
        if not settings.get("attack") or not settings.get("coming_from"):
            raise RulesError("Choose the territory to attack, and where the attack comes from.")
        wanted = validate(_Invasion, settings)
        _add_invasion(session, wanted.attack, list(wanted.coming_from), wanted.nation)
        session.view[_INVADING] = False

    go = button("invasion:start", "Set up this battle", start, "primary")
    return box("card", box("card-head", box("", "Starting forces", tag="b")), form, box("", go))


def attackers_of(game: Game, target: str) -> tuple[str, list[str]] | None:
    """The first enemy in turn order that could attack a space from beside it, and from where."""
    space = game.territories[target]
    present = [*filter(None, [space.owner]), *space.forces]
    if not any(space.forces.values()) and not space.neutrals:
        return None
    beside = [key for key in neighbours(game)[target] if game.territories[key].sea == space.sea]
    for nation in game.nations:
        origins = [key for key in beside if game.territories[key].forces.get(nation)]
        if origins and {nation, *allies(game, nation)}.isdisjoint(present):
            return nation, origins
    return None


def attack_on(session: Session, target: str) -> None:
    """Save that battle, and turn to it."""
    found = attackers_of(game_of(session.rules), target)
    if found is None:
        raise RulesError("No enemy has forces beside that space any more.")
    nation, origins = found
    _add_invasion(session, target, origins, nation)
    session.view |= {"tab:editor": "battles", "tab:battles": "battles", "tab:results": "battle"}


def _add_invasion(session: Session, target: str, origins: list[str], nation: str | None) -> None:
    game = game_of(session.rules)
    battle = starting_battle(session.rules, target, origins, nation)
    name, taken = label(game, "territories", target), game.battles.values()
    names = [name, *(f"{name} {number}" for number in range(2, len(taken) + 3))]
    free = next(one for one in names if all(one != other.name for other in taken))
    entries.add(session, "battles", free, battle)
