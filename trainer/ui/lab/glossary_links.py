"""Where each term of the glossary can be seen at work."""

from trainer.ui import routes
from trainer.ui.lab.lesson import Link

_TABLE = Link("Play at the table", routes.BLACKJACK_TABLE)
LINKS = {
    Link(
        "See the chart", routes.STRATEGY_CHART
    ): "Basic strategy, Double, Split, Surrender, Up card",
    Link("Drill hard totals", routes.drill("hard")): "Hard hand, Hit, Stand",
    Link("Drill soft totals", routes.drill("soft")): "Soft hand",
    Link("Drill everything", routes.drill("everything")): "Streak, Leak, EV lost",
    Link("See the lesson", routes.lab("classroom", "check")): "Total probability",
    Link("See the lesson", routes.lab("classroom", "verify")): "Simulation",
    Link("See the lesson", routes.lab("casino", "pushes")): "Expected value, Push",
    Link("See the lesson", routes.lab("casino", "rules")): "House edge, Edge, Card counting",
    Link("See the lesson", routes.lab("casino", "decks")): "Endless deck",
    Link("See the lesson", routes.lab("kelly")): "Kelly stake, Growth rate, Bankroll",
    Link("See the lesson", routes.lab("hands")): "Hand ranking, Kicker, Nuts",
    Link("See the lesson", routes.lab("shortcuts", "outs")): "Rule of 4 and 2",
    Link("See the lesson", routes.lab("shortcuts", "call")): "Pot odds, Break-even equity",
    Link("See the lesson", routes.lab("equilibrium", "solve")): (
        "Equilibrium, Best response, Exploitability, Mixed strategy, Value of a game, "
        "Zero-sum game, Dominated move"
    ),
    Link("See the lesson", routes.lab("equilibrium", "spiral")): "Solver",
    Link("See the lesson", routes.lab("equilibrium", "river")): (
        "Bluff, Bluff catcher, Value bet, Minimum defence"
    ),
    Link("Count the outs", routes.OUTS): (
        "Out, Tainted out, Backdoor draw, Discounted outs, Implied odds, Semi-bluff"
    ),
    Link("Explore ranges", routes.RANGES): "Range, Combo, Equity",
    Link("Play the live table", routes.HOLDEM_TABLE): "Big blind, Position, Flop, Turn, River",
    Link(
        "Read opponent types", routes.OPPONENT_TYPES
    ): "VPIP, PFR, Gap, Aggression factor, Interval",
}


def link_for(term: str) -> Link:
    return next((link for link, terms in LINKS.items() if term in terms.split(", ")), _TABLE)
