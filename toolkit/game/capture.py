"""Land changing hands: capture, liberation, capitals, and neutrals that join or are attacked."""

from toolkit.economy.state.position import Stored
from toolkit.economy.turn import sites
from toolkit.economy.turn.conquest import PLUNDER
from toolkit.game.atlas import spaces_in
from toolkit.game.books import context_of
from toolkit.game.position import ALLIED, AT_WAR, MapPosition
from toolkit.rules.model.effects.economy import Annex


def capture(position: MapPosition, space: int, taker: int) -> None:
    """Take a space that has no defenders left, with the enemy units that do not fight."""
    atlas = position.atlas

    def annexes(ally: str) -> bool:
        rules = context_of(position, taker).applying(Annex, position.accounts[taker], "income")
        return any(ally in rule.effect.nations for rule in rules)

    conquest = position.board.take(atlas.space_ids[space], atlas.nation_ids[taker], annexes)
    for territory, _, holder in conquest.handed_over:
        _hand_over(position, atlas.space[territory], atlas.nation[holder])
    position.turn.taken |= 1 << space
    for victim in conquest.toppled:
        _topple(position, taker, atlas.nation[victim])


def win_over(position: MapPosition, space: int, nation: int) -> None:
    """A neutral territory joins a nation, with its army."""
    for piece in position.stacks[space]:
        if piece.owner == position.atlas.nobody:
            position.transfer(piece, nation, "joined")
            piece.done = True
            position.turn.active.append(piece)
    capture(position, space, nation)


def violate(position: MapPosition, space: int, attacker: int) -> None:
    """A neutral territory is attacked, or flown over. The toll has been checked."""
    atlas, rules = position.atlas, position.game.turn
    if position.turn.tolls_paid >> space & 1:
        return
    position.turn.tolls_paid |= 1 << space
    for resource, amount in rules.neutral_toll.items():
        position.pay(attacker, resource, -amount, "neutral toll")
    if space in position.leans:
        return
    stances = zip(atlas.team, position.stances[attacker], strict=False)
    enemy = next((team for team, stance in stances if stance != ALLIED), None)
    if enemy and rules.neutrals == "united":
        for other in spaces_in(position.held[atlas.nobody] & atlas.land):
            position.leans.setdefault(other, enemy)


def _hand_over(position: MapPosition, space: int, holder: int) -> None:
    atlas, old = position.atlas, position.owners[space]
    position.owners[space] = holder
    position.captures[space] += 1
    position.held[old] &= ~(1 << space)
    position.held[holder] |= 1 << space
    position.leans.pop(space, None)
    for piece in list(position.stacks[space]):
        traits = position.traits(piece)
        is_seized = position.stances[holder][piece.owner] == AT_WAR
        if traits.fights or not (is_seized or piece.owner == old):
            continue
        if is_seized and traits.wreck:
            position.destroy(piece, "wrecked")
            if traits.wreck.into is None:
                continue
            damage = piece.damage
            piece = position.create(atlas.kind[traits.wreck.into], holder, "wrecked", space)
            piece.damage = damage
        else:
            position.transfer(piece, holder, "captured")
        piece.done = True
        position.turn.active.append(piece)
    if position.game.sites and old != atlas.nobody:
        accounts, key = position.accounts, atlas.space_ids[space]
        kept, moved = sites.split_off(position.game, accounts[old], key, atlas.nation_ids[holder])
        accounts[old] = kept
        accounts[holder] = sites.with_places(accounts[holder], (*accounts[holder].places, *moved))


def _topple(position: MapPosition, captor: int, victim: int) -> None:
    game, account = position.game, position.accounts[victim]
    position.accounts[victim] = account._replace(stored=Stored(0, *account.stored[1:]))
    if game.economy.plunder:
        for resource, amount in list(position.cash[victim].items()):
            if not game.resources[resource].native:
                position.pay(victim, resource, -amount, PLUNDER)
                position.pay(captor, resource, amount, PLUNDER)
