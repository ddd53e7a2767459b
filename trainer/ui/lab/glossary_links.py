"""Where each term of the glossary can be seen at work."""

from trainer.core.words import _
from trainer.ui import routes
from trainer.ui.lab.lesson import Link
from trainer.ui.routes import Route

_TABLE = Link(_("Play at the table"), routes.BLACKJACK_TABLE)
LINKS = {
    Link(
        _("See the chart"), routes.STRATEGY_CHART
    ): "Basic strategy, Double, Split, Surrender, Up card",
    Link(_("Choose a count"), Route.to("blackjack", "counting")): (
        "Tag, Running count, True count, Unbalanced count, Betting correlation, "
        "Effect of removal, Index play"
    ),
    Link(
        _("Build a ramp"), Route.to("blackjack", "betting")
    ): "Betting ramp, Spread, Back-counting",
    Link(_("Compare games"), Route.to("blackjack", "games")): "N0, SCORE, Risk of ruin",
    Link(_("Drill hard totals"), routes.drill("hard")): "Hard hand, Hit, Stand",
    Link(_("Drill soft totals"), routes.drill("soft")): "Soft hand",
    Link(_("Drill everything"), routes.drill("everything")): "Streak, Leak, EV lost",
    Link(_("See the lesson"), routes.lab("classroom", "check")): "Total probability",
    Link(_("See the lesson"), routes.lab("classroom", "verify")): "Simulation",
    Link(_("See the lesson"), routes.lab("casino", "pushes")): "Expected value, Push",
    Link(_("See the lesson"), routes.lab("casino", "rules")): "House edge, Edge, Card counting",
    Link(_("See the lesson"), routes.lab("casino", "decks")): "Endless deck",
    Link(_("See the lesson"), routes.lab("kelly")): "Kelly stake, Growth rate, Bankroll",
    Link(_("See the lesson"), routes.lab("hands")): "Hand ranking, Kicker, Nuts",
    Link(_("See the lesson"), routes.lab("shortcuts", "outs")): "Rule of 4 and 2",
    Link(_("See the lesson"), routes.lab("shortcuts", "call")): "Pot odds, Break-even equity",
    Link(_("See the lesson"), routes.lab("equilibrium", "solve")): (
        "Equilibrium, Best response, Exploitability, Mixed strategy, Value of a game, "
        "Zero-sum game, Dominated move"
    ),
    Link(_("See the lesson"), routes.lab("equilibrium", "spiral")): "Solver",
    Link(_("See the lesson"), routes.lab("equilibrium", "river")): (
        "Bluff, Bluff catcher, Value bet, Minimum defence"
    ),
    Link(_("Count the outs"), routes.OUTS): (
        "Out, Tainted out, Backdoor draw, Discounted outs, Implied odds, Semi-bluff"
    ),
    Link(_("Explore ranges"), routes.RANGES): "Range, Combo, Equity",
    Link(_("Play the live table"), routes.HOLDEM_TABLE): "Big blind, Position, Flop, Turn, River",
    Link(
        _("Read opponent types"), routes.OPPONENT_TYPES
    ): "VPIP, PFR, Gap, Aggression factor, Interval",
}


def link_for(term: str) -> Link:
    return next((link for link, terms in LINKS.items() if term in terms.split(", ")), _TABLE)
