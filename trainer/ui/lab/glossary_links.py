"""Where each term of the glossary can be seen at work."""

from trainer.ui.lab.lesson import Link

_TABLE = Link("Play at the table", "blackjack/table")
LINKS = {
    Link("See the chart", "blackjack/chart"): "Basic strategy, Double, Split, Surrender, Up card",
    Link("Drill hard totals", "drills/hard"): "Hard hand, Hit, Stand",
    Link("Drill soft totals", "drills/soft"): "Soft hand",
    Link("Drill everything", "drills/everything"): "Streak, Leak, EV lost",
    Link("See the lesson", "lab/classroom/check"): "Total probability",
    Link("See the lesson", "lab/classroom/verify"): "Simulation",
    Link("See the lesson", "lab/casino/pushes"): "Expected value, Push",
    Link("See the lesson", "lab/casino/rules"): "House edge, Edge, Card counting",
    Link("See the lesson", "lab/casino/decks"): "Endless deck",
    Link("See the lesson", "lab/kelly"): "Kelly stake, Growth rate, Bankroll",
    Link("See the lesson", "lab/hands"): "Hand ranking, Kicker, Nuts",
    Link("See the lesson", "lab/shortcuts/outs"): "Rule of 4 and 2",
    Link("See the lesson", "lab/shortcuts/call"): "Pot odds, Break-even equity",
    Link("See the lesson", "lab/equilibrium/solve"): (
        "Equilibrium, Best response, Exploitability, Mixed strategy, Value of a game, "
        "Zero-sum game, Dominated move"
    ),
    Link("See the lesson", "lab/equilibrium/spiral"): "Solver",
    Link("See the lesson", "lab/equilibrium/river"): (
        "Bluff, Bluff catcher, Value bet, Minimum defence"
    ),
    Link("Count the outs", "poker/outs"): (
        "Out, Tainted out, Backdoor draw, Discounted outs, Implied odds, Semi-bluff"
    ),
    Link("Explore ranges", "poker/ranges"): "Range, Combo, Equity",
    Link("Play the live table", "poker/table"): "Big blind, Position, Flop, Turn, River",
    Link("Read opponent types", "poker/opponents"): "VPIP, PFR, Gap, Aggression factor, Interval",
}


def link_for(term: str) -> Link:
    return next((link for link, terms in LINKS.items() if term in terms.split(", ")), _TABLE)
