"""The positions that a nation can reach in each round, and the moves between them.

Each is worked out by the same steps that play a plan. Levels of plain assets are left out: there
are too many of them, and the solver can count them instead.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from toolkit.economy.planning import offers
from toolkit.economy.planning.problem import Backdrop, PlanningProblem
from toolkit.economy.planning.research_moves import Money, ResearchMoves, TurnMove, plus, within
from toolkit.economy.planning.useful_techs import UsefulTechs
from toolkit.economy.schedule import IDLE
from toolkit.economy.state.chances import expected
from toolkit.economy.state.position import Outcome, Position, receipts
from toolkit.economy.state.treasury import Account
from toolkit.economy.turn import collect_income, sites
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.sequence import turn_ended
from toolkit.rules.errors import RulesError
from toolkit.rules.state.unit_stats import value_of

MOST_STOPS = 250
"""In one round. Beyond it only the most promising are kept, and the plan is not proven."""
MOST_MOVES = 25_000
_PLENTY = 1e6


@dataclass(eq=False)
class Stop:
    """A nation once it has spent in a round."""

    after: Position
    """Its position as the next round begins."""
    income: Money
    sure_income: Money
    recruits: float
    """The value of the units that it is given."""
    assets: dict[str, offers.AssetOffer]
    market: offers.UnitOffers | None
    arrivals: list[tuple[Position, TurnMove]] = field(default_factory=list)
    """Each way to get here: the position at the start of the turn, and the move."""
    purse: dict[str, float] = field(default_factory=dict)
    """No less than it can have as the next round begins."""


class Graph:
    def __init__(self, problem: PlanningProblem, backdrop: Backdrop, useful: UsefulTechs) -> None:
        self.problem, self.backdrop, self._useful = problem, backdrop, useful
        self.rulebook = backdrop.spending[0].rulebook
        self.linear, self.tangled = offers.sort_assets(self.rulebook)
        self._research = ResearchMoves(self.rulebook, useful)
        self._markets = offers.UnitMarket(useful.unexplored)
        self.rounds: list[list[Stop]] = []
        self._starts: dict[Position, Money] = {backdrop.start: backdrop.cash}
        self._was_cut = False
        self._earned = self._added_by_assets()
        self.has_luck = False

    @property
    def doubts(self) -> list[str]:
        """Why a better plan might lie outside this graph."""
        upkeep = any(v < 0 for stops in self.rounds for s in stops for v in s.sure_income.values())
        reasons = {
            "there were too many orders of research and upgrades to try them all": self._was_cut
            or self._research.was_cut,
            "upkeep can exceed income": upkeep,
            "buying one unit changes the price of another": self._markets.is_entangled,
        }
        return [reason for reason, applies in reasons.items() if applies]

    def extend(self) -> None:
        """Add the next round."""
        number = len(self.rounds)
        context, game = self.backdrop.spending[number], self.problem.game
        stops: dict[object, Stop] = {}
        moves = 0
        for start, purse in self._starts.items():
            # Past the limit, the positions that come last in promise can only stand still.
            self._was_cut |= moves > MOST_MOVES // self.problem.rounds
            budget = purse if moves <= MOST_MOVES // self.problem.rounds else {}
            for move, free in self._moves(context, start, budget):
                key = self._essence(move.position), free
                if key not in stops:
                    stops[key] = self._stop(number, move.position, free)
                stop, moves = stops[key], moves + 1
                stop.arrivals.append((start, move))
                for resource, kind in game.resources.items():
                    left = purse[resource] - move.cost.get(resource, 0) if kind.saved else 0
                    stop.purse[resource] = max(left, stop.purse.get(resource, 0))
        for stop in stops.values():
            gains = plus(plus(stop.sure_income, self.backdrop.windfalls[number]), self._earned)
            stop.purse = {key: max(0, amount) for key, amount in plus(stop.purse, gains).items()}
        ranked = sorted(stops.values(), key=self._promise, reverse=True)
        self._was_cut |= len(ranked) > MOST_STOPS
        self.rounds.append(ranked[:MOST_STOPS])
        self._starts = {}
        for stop in self.rounds[-1]:
            known = self._starts.get(stop.after, stop.purse)
            self._starts[stop.after] = {key: max(known[key], stop.purse[key]) for key in known}

    def _essence(self, position: Position) -> object:
        """Equal for positions that differ only in when their working techs were gained."""
        working = frozenset(self.rulebook.levels(position, "purchases").items())
        earning = frozenset(self.rulebook.levels(position, "income").items())
        return position._replace(before=working), earning

    def _added_by_assets(self) -> Money:
        """What plain assets could add to a round's income: anything, in what they pay."""
        game, rulebook = self.problem.game, self.rulebook
        added: dict[str, float] = {}
        for key in self.linear:
            versions = offers.versions(rulebook, key)
            can_be_built = any(terms.cost for terms in versions)
            for terms in versions:
                pays = [*terms.yields_per_level, *(terms.yields if can_be_built else ())]
                added |= dict.fromkeys(pays, _PLENTY)
        return dict.fromkeys(game.resources, 0.0) | added

    def _promise(self, stop: Stop) -> tuple[float, float]:
        problem = self.problem
        progress = -sum(
            level - dict(stop.after.held).get(tech, 0)
            for tech, level in self._useful.wanted(dict(stop.after.held)).items()
        )
        future = plus(stop.purse, stop.income, problem.rounds - len(self.rounds))
        return progress if problem.tech else 0, value_of(problem.game, future)

    def _moves(
        self, context: TurnContext, start: Position, purse: Money
    ) -> Iterator[tuple[TurnMove, tuple[tuple[str, int], ...]]]:
        """Each move, with the free upgrades of plain assets that come with it."""
        for move in self._research.moves(context, start, purse):
            position, gifts = sites.free_upgrades(context, sites.found(context, move.position))
            for asset, count in gifts:
                if asset in self.tangled:
                    position = sites.raised(
                        position, sites.terms_of(context, position), asset, count
                    )
            moves = [move._replace(position=position)]
            for key in ("build", "upgrade"):
                for asset in self.tangled:
                    moves = [
                        more for one in moves for more in _more(context, one, key, asset, purse)
                    ]
            free = tuple(gift for gift in gifts if gift[0] in self.linear)
            yield from ((one, free) for one in moves)

    def _stop(self, number: int, position: Position, free: tuple[tuple[str, int], ...]) -> Stop:
        spending, collecting = self.backdrop.spending[number], self.backdrop.collecting[number]
        account = Account(self.rulebook, collecting.notes, position)
        plenty = receipts(dict.fromkeys(self.problem.game.resources, _PLENTY), "")
        account.apply(lambda at: [Outcome(at, plenty)])
        account.close_round()
        for step in (*collect_income.steps(collecting), turn_ended):
            account.apply(step)
        self.has_luck |= not account.is_certain
        books = account.close_round()
        return Stop(
            next(iter(account.cases)),
            {key: expected(chances) for key, chances in books.earned.items()},
            {key: min(chances) for key, chances in books.earned.items()},
            expected(books.army_value),
            {
                asset: offers.asset_offer(
                    spending, collecting, position, asset, tuple(n for a, n in free if a == asset)
                )
                for asset in self.linear
            },
            self._markets.at(spending, position) if self.problem.goal == "army_value" else None,
        )


def _more(
    context: TurnContext, move: TurnMove, key: str, asset: str, purse: Money
) -> Iterator[TurnMove]:
    """A move as it is, then with each number of an asset built or upgraded that can be paid for."""
    yield move
    step = sites.build if key == "build" else sites.upgrade
    for count in range(1, 1001):
        try:
            turn = IDLE.model_copy(update={key: {asset: count}})
            (outcome,) = step(replace(context, turn=turn), move.position)
        except RulesError:
            return
        cost = plus(move.cost, outcome.bill)
        if not within(cost, purse):
            return
        yield TurnMove(outcome.position, cost, (*move.orders, (key, asset, count)))
