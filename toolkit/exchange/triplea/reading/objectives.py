"""National objectives, and the triggers that do the same work."""

from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot, unused
from toolkit.exchange.triplea.reading.needs import NEVER, NeedsReader, UntranslatableError
from toolkit.exchange.triplea.reading.start_conditions import StartConditions
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.rules.merge import Data


def add_objectives(draft: Draft, start: StartConditions) -> None:
    game = draft.game
    for entry in game.by_kind["RulesAttachment"]:
        if entry.name.startswith("objectiveAttachment") and entry.integer("objectiveValue"):
            _add(draft, start, entry, entry.target, MONEY, "objectiveValue")
    called = {one.parts[0] for entry in game.triggers() for one in entry.all("activateTrigger")}
    for trigger in game.triggers():
        if is_objective(trigger):
            resource = game.names_in(trigger.all("resource"), "resource")[-1]
            for player in game.names_in(trigger.all("players"), "player") or [trigger.target]:
                _add(draft, start, trigger, player, resource, "resourceCount")
                if trigger.name in called:
                    note = "payments set off by triggers"
                    draft.leave_out(
                        (trigger.kind, "activateTrigger"), note, "income", nations=[player]
                    )


def is_objective(trigger: Attachment) -> bool:
    """A trigger that pays, and names no moment, is tested with the objectives."""
    if not trigger.last("resource") or trigger.last("when"):
        return False
    return trigger.integer("resourceCount") != 0 and trigger.integer("uses", -1) != 0


def _on_the_map(draft: Draft, start: StartConditions, entry: Attachment, player: str) -> Data:
    try:
        need = NeedsReader(draft, start, player).need(entry)
    except UntranslatableError:
        note = "objectives that depend on more than the position; the start decides"
        draft.leave_out((entry.kind, "conditions"), note, "play", nations=[player])
        return {}
    return {"needs": need.get("all_of", [need])} if need and need != NEVER else {}


def _add(
    draft: Draft, start: StartConditions, entry: Attachment, player: str, resource: str, option: str
) -> None:
    game, result, uses = draft.game, start.result(entry), entry.integer("uses", -1)
    multiplier = game.number("Multiply PUs", 1) if resource == MONEY else 1
    amount = entry.integer(option) * multiplier
    enabled = game.is_on("National Objectives") and start.is_possible(entry) and uses != 0
    gaps = {}
    if result.timed:
        gaps["rounds"] = "objectives that depend on the round or a die; round 1 decides"
    if uses > 1:
        gaps["uses"] = "a limit on how often an objective pays"
    if amount < 0:
        gaps[option] = "penalties that begin or end; the starting position decides"
    if enabled:
        for name, note in gaps.items():
            draft.leave_out((entry.kind, name), note, "income", nations=[player])
    if amount < 0:
        if enabled and result.met:
            effect = {"yield": resource, "amount": amount * result.times}
            timing = {"timing": "once"} if uses == 1 else {}
            draft.effect(("nations", player), entry.name, effect | timing)
        return

    objective: Data = {"nation": player, "pays": {resource: amount}, "enabled": enabled}
    objective["met"] = result.times if result.met else 0
    if enabled:
        objective |= _on_the_map(draft, start, entry, player)
    if result.most > 1:
        objective["most"] = result.most
    if uses == 1:
        objective["once"] = True
    objectives = draft.entry("objectives")
    key = unused(
        entry.name if entry.name not in objectives else f"{entry.name}-{player}", objectives
    )
    objectives[key] = objective
    if multiplier == 1:
        draft.slots["objectives", key, "pays", resource] = [OptionSlot(entry, option)]
