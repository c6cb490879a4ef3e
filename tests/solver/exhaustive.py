"""A plain search over the real rules, with none of the solver's shortcuts, to judge it by."""


def can_reach(position, rules, is_goal, most=1500):
    """Whether any legal moves lead to a goal; None if that takes more than `most` positions."""
    seen = {_key(position, rules)}
    stack = [position]
    while stack:
        position = stack.pop()
        if is_goal(position):
            return True
        if len(seen) > most:
            return None
        # The order only brings goals sooner: moves to a foundation are taken off the stack first.
        for move in sorted(rules.legal_moves(position), key=lambda move: move.endswith("F")):
            after = rules.after(position, move)
            key = _key(after, rules)
            if key not in seen:
                seen.add(key)
                stack.append(after)
    return False


def can_win(position, rules, most=1500):
    return can_reach(position, rules, lambda reached: reached.won, most)


def _key(position, rules):
    columns = tuple(sorted(zip(position.columns, position.hidden)))
    return columns, position.stock, position.waste, rules.passes and position.turnovers
