"""Shares one budget between several searches."""

from kibitz.computer.budget import Budget


def part_of(budget: Budget, share: float, nodes: int | None = None) -> Budget:
    """A budget that draws on another, and runs out once a share of that one is used."""
    spent_before = budget.spent

    def is_over() -> bool:
        return not budget.spend(spent_before + part.spent - budget.spent) or budget.share_used() > share

    part = Budget(nodes, interrupted=is_over)
    return part
