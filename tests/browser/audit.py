"""Checks a page for faults of accessibility."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
FIND_FAULTS = """async options => (await axe.run({ resultTypes: ["violations"], ...options })).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.html} ${node.failureSummary}`))"""


def audit(visitor):
    """Fail on any serious or critical fault that axe-core finds, in either theme."""
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # The themes differ in colour alone, so the other rules need only one run.
    for theme, options in [("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})]:
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(FIND_FAULTS, options) == [], theme
