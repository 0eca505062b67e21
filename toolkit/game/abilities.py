"""What each kind of unit can do on the map for one nation, as its rules stand."""

from dataclasses import dataclass, field

from toolkit.combat.setup.troops import Owner
from toolkit.game.atlas import SEA, Atlas, Spaces
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.combat import Casualty, Report
from toolkit.rules.model.effects.movement import (
    Blitz,
    Borrow,
    Confine,
    Join,
    MapEffect,
    Overlook,
    Slip,
)
from toolkit.rules.model.effects.placement import (
    Cede,
    Construct,
    Disable,
    Mend,
    Muster,
    Produce,
    Wreck,
)
from toolkit.rules.model.effects.units import Close, Open, StatChange, Support
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.nation import NationState
from toolkit.rules.state.unit_stats import Profile, profile

NO_HOLD = -1
NOTHING: frozenset[int] = frozenset()


@dataclass(slots=True)
class Traits:
    """One kind of unit."""

    domain: str
    move: int
    hit_points: int
    room: list[float]
    """In each of the ruleset's holds."""
    allowed: Spaces
    """Where it may go."""
    hold: int = NO_HOLD
    """The one that it travels in."""
    size: float = 0
    fights: bool = True
    """Otherwise it is never hit, and is captured with its territory."""

    blitzes: bool = False
    blitz_escorts: frozenset[int] = NOTHING
    """With one of these it blitzes, though it does not alone."""
    blitzes_past: frozenset[int] = NOTHING
    slips: bool = False
    stopped_by: frozenset[int] = NOTHING
    stays_among_enemies: bool = False
    is_overlooked: bool = False
    stops_landings: bool = False
    non_combat: bool = False
    off_allied_land: bool = False
    crowd: list[tuple[frozenset[int], int]] = field(default_factory=list)
    """Kinds that count together with it in a territory, and the most of them."""

    produces: list[Produce] = field(default_factory=list)
    construct: Construct | None = None
    musters: list[Muster] = field(default_factory=list)
    ceded_to: int | None = None
    mends: list[tuple[Mend, frozenset[int]]] = field(default_factory=list)
    """Each with the kinds that it must be near."""
    disabled_at: int | None = None
    wreck: Wreck | None = None


class Abilities:
    """Shared by all the turns of all games in which the same effects hold."""

    def __init__(
        self, atlas: Atlas, state: NationState, effects: list[Active[MapEffect]], owner: Owner
    ) -> None:
        self.owner = owner
        """The nation as battles know it."""
        self.facts = state.facts()._replace(units={})
        every_unit = atlas.game.units
        self.stat_changes = state.effects(StatChange, every_unit)
        self.escorts = [a for a in state.effects(Support, every_unit) if "move" in a.effect.stats]
        self.gates: list[Active[Open | Close]] = [
            *state.effects(Open, every_unit),
            *state.effects(Close, every_unit),
        ]
        self.has_spoils = any(
            active.effect.recruits or active.effect.moves_on
            for active in state.effects(Report, every_unit)
        )
        self.moves_vary: dict[int, frozenset[int]] = {}
        """The kinds whose move depends on the place, each with the kinds that it asks about."""
        self.joins: list[Active[Join]] = []
        self.borrows: list[tuple[Borrow, frozenset[int]]] = []
        self.traits = [self._plain_traits(atlas, key) for key in atlas.kind_ids]
        self._note_conditional_moves(atlas)
        defending = self.facts._replace(side="defender")
        for active in state.effects(Casualty, every_unit):
            if active.holds(defending):
                for kind in atlas.kinds(active.effect.units, active.this):
                    self.traits[kind].fights = active.effect.taken != "never"
        for effect in effects:
            self._apply(atlas, effect)

    def holds(self, domain: str) -> set[int]:
        """Those in which its units of a domain can travel."""
        return {traits.hold for traits in self.traits if traits.domain == domain} - {NO_HOLD}

    def printed(self, unit: str) -> Profile:
        """A unit with no other beside it."""
        changes = [change for change in self.stat_changes if change.this in (None, unit)]
        return profile(unit, self.facts, changes)

    def _plain_traits(self, atlas: Atlas, unit: str) -> Traits:
        game = atlas.game
        stats, domain = self.printed(unit).stats, game.units[unit].domain
        holds = list(game.holds.values())
        traits = Traits(
            domain,
            move=int(stats["move"]),
            hit_points=int(stats["hit_points"]),
            room=[stats[hold.capacity] if domain == SEA else 0 for hold in holds],
            allowed=atlas.passable,
        )
        for number, hold in reversed(list(enumerate(holds))):
            if domain != SEA and stats[hold.size] and atlas.kind[unit] in atlas.kinds(hold.cargo):
                traits.hold, traits.size = number, stats[hold.size]
        return traits

    def _note_conditional_moves(self, atlas: Atlas) -> None:
        for change in self.stat_changes:
            effect = change.effect
            if "move" not in effect.stats or effect.whose != "own":
                continue
            asked = [atlas.kinds(s, change.this) for s in reads(effect).selectors("units")]
            if change.this:
                asked.append(frozenset([atlas.kind[change.this]]))
            if asked or effect.when is not ALWAYS:
                for kind in atlas.kinds(effect.units, change.this):
                    self.moves_vary[kind] = self.moves_vary.get(kind, NOTHING).union(*asked)

    @applies(Join, Borrow)
    def _apply(self, atlas: Atlas, active: Active[MapEffect]) -> None:
        effect = active.effect
        if isinstance(effect, Join):
            self.joins.append(Active(active.path, effect))
            return
        kinds = atlas.kinds(effect.acts_on or (), active.this)
        if isinstance(effect, Borrow):
            self.borrows.append((effect, kinds))
            return
        for kind in kinds:
            _give(atlas, self.traits[kind], active, kinds)


@applies(Blitz, Slip, Overlook, Confine, Produce, Construct, Muster, Cede, Mend, Disable, Wreck)
def _give(atlas: Atlas, traits: Traits, active: Active[MapEffect], kinds: frozenset[int]) -> None:
    def meant(selector: tuple[str, ...]) -> frozenset[int]:
        return atlas.kinds(selector, active.this)

    match effect := active.effect:
        case Blitz():
            traits.blitzes |= not effect.escort
            traits.blitz_escorts |= meant(effect.escort)
            traits.blitzes_past |= meant(effect.past)
        case Slip():
            traits.slips, traits.stopped_by = True, meant(effect.unless)
            traits.stays_among_enemies = effect.stays
        case Overlook():
            traits.is_overlooked, traits.stops_landings = True, effect.stops_landings
        case Confine():
            traits.allowed &= atlas.spaces(effect.to) if effect.to else atlas.passable
            traits.allowed &= ~atlas.spaces(effect.out_of)
            traits.non_combat |= effect.non_combat
            traits.off_allied_land |= effect.off_allied_land
            if effect.per_space:
                traits.crowd.append((kinds, effect.per_space))
        case Produce():
            traits.produces.append(effect)
        case Construct():
            traits.construct = effect
        case Muster():
            traits.musters.append(effect)
        case Cede():
            traits.ceded_to = atlas.nation[effect.to]
        case Mend():
            traits.mends.append((effect, meant(effect.near)))
        case Disable():
            traits.disabled_at = effect.at
        case Wreck():
            traits.wreck = effect
