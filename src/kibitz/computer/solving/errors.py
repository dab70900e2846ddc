"""How a solver says that it has given up."""


class BudgetExceeded(Exception):
    """A position was not solved within the nodes allowed. Nothing is known of its value."""

    def __init__(self, nodes: int) -> None:
        super().__init__(nodes)

    def __str__(self) -> str:
        return f"the position is beyond the budget: it was still unsolved after {self.args[0]:,} nodes"
