"""National objectives, and the triggers that do the same work."""

from toolkit.exchange.triplea.attachments import Attachment
from toolkit.exchange.triplea.draft import Draft, OptionSlot, unused
from toolkit.exchange.triplea.game_file import MONEY
from toolkit.exchange.triplea.position import Position
from toolkit.rules.merge import Data


def add_objectives(draft: Draft, position: Position) -> None:
    game = draft.game
    for entry in game.by_kind["RulesAttachment"]:
        if entry.name.startswith("objectiveAttachment") and entry.integer("objectiveValue"):
            _add(draft, position, entry, entry.target, MONEY, "objectiveValue")
    for trigger in game.by_kind["TriggerAttachment"] if game.is_on("Use Triggers") else ():
        if is_objective(trigger):
            resource = game.names_in(trigger.all("resource"), "resource")[-1]
            for player in game.names_in(trigger.all("players"), "player") or [trigger.target]:
                _add(draft, position, trigger, player, resource, "resourceCount")


def is_objective(trigger: Attachment) -> bool:
    """A trigger that pays, and names no moment, is tested with the objectives."""
    if not trigger.last("resource") or trigger.last("when"):
        return False
    return trigger.integer("resourceCount") != 0 and trigger.integer("uses", -1) != 0


def _add(
    draft: Draft, position: Position, entry: Attachment, player: str, resource: str, option: str
) -> None:
    game, verdict, uses = draft.game, position.verdict(entry), entry.integer("uses", -1)
    multiplier = game.number("Multiply PUs", 1) if resource == MONEY else 1
    amount = entry.integer(option) * multiplier
    enabled = game.is_on("National Objectives") and position.is_possible(entry) and uses != 0
    gaps = {
        "rounds": "objectives that depend on the round or a die; round 1 decides" * verdict.timed,
        "uses": "a limit on how often an objective pays" * (uses > 1),
        option: "penalties that begin or end; the starting position decides" * (amount < 0),
    }
    for name, note in gaps.items():
        if note and enabled:
            draft.leave_out((entry.kind, name), note, "income", nations=[player])
    if amount < 0:
        if enabled and verdict.met:
            effect = {"yield": resource, "amount": amount * verdict.times}
            timing = {"timing": "once"} if uses == 1 else {}
            draft.effect(("nations", player), entry.name, effect | timing)
        return

    objective: Data = {"nation": player, "pays": {resource: amount}, "enabled": enabled}
    objective["met"] = verdict.times if verdict.met else 0
    objective |= {"most": verdict.most} if verdict.most > 1 else {}
    objective |= {"once": True} if uses == 1 else {}
    objectives = draft.entry("objectives")
    key = unused(
        entry.name if entry.name not in objectives else f"{entry.name}-{player}", objectives
    )
    objectives[key] = objective
    if multiplier == 1:
        draft.slots["objectives", key, "pays", resource] = [OptionSlot(entry, option)]
