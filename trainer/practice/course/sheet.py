"""A lesson as it is shown, with its figures and pictures worked out for this player's game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from string import Formatter
from typing import Any, NamedTuple

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.game.hand import is_two_card_21, total_of, values_of
from trainer.blackjack.game.rules import Surrender
from trainer.core.cards import Card, parse_cards
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.course import blackjack_pictures
from trainer.practice.course.outline import CourseLesson, goal_named
from trainer.practice.drills.drill import Setup
from trainer.questions.diagrams import CardGroup, CardsPart, DiagramScene, FactsPart, diagram
from trainer.questions.question import Scene


class Slide(NamedTuple):
    scene: Scene
    caption: str


@dataclass(frozen=True)
class LessonSheet:
    lesson: CourseLesson
    paragraphs: list[str]
    """A term is between asterisks where it is explained."""
    points: list[str]
    """What to remember."""
    slides: list[Slide]
    reminders: list[str]
    """What stays in view while the idea is tried."""


def lesson_sheet(lesson: CourseLesson, setup: Setup) -> LessonSheet:
    """Runs the engines, so it belongs in the background."""
    if lesson.needs == "surrender" and setup.rules.surrender is Surrender.NONE:
        # A miss under earlier rules can lead here.
        setup = replace(setup, rules=replace(setup.rules, surrender=Surrender.LATE))
    pictures, figures = blackjack_pictures.PICTURES, blackjack_pictures.FIGURES
    if goal_named(lesson.goal).game is Game.POKER:  # its engines are slow to import
        from trainer.practice.course import holdem_pictures

        pictures, figures = holdem_pictures.PICTURES, holdem_pictures.FIGURES

    def scene(slide: Mapping[str, Any]) -> Scene:
        if "picture" in slide:
            return pictures[slide["picture"]](lesson, setup, *slide.get("of", ()))
        return _laid_out(slide, setup)

    def filled(text: str) -> str:
        names = [name for _text, name, _form, _how in Formatter().parse(text) if name]
        return text.format_map({name: figures[name](setup) for name in names})

    slides = [Slide(scene(each), filled(each["caption"])) for each in lesson.slides]
    points = [
        _("{hands}: {rule}").format(hands=rule.hands, rule=rule.words)
        for rule in blackjack_pictures.rules_of(lesson, setup)
    ]
    points += [filled(lesson.point)] * bool(lesson.point)
    reminders = [filled(lesson.reminder)] if lesson.reminder else points
    return LessonSheet(lesson, [filled(each) for each in lesson.text], points, slides, reminders)


def _laid_out(slide: Mapping[str, Any], setup: Setup) -> Scene:
    rows = [CardsPart(tuple(_group(each, setup) for each in row)) for row in slide.get("rows", ())]
    facts = tuple((each["label"], each["figure"]) for each in slide.get("facts", ()))
    return diagram(*rows, FactsPart(facts)) if facts else DiagramScene(tuple(rows))


def _group(data: Mapping[str, str], setup: Setup) -> CardGroup:
    """`?` is a card that lies face down. What `says` names is worked out, and written below."""
    cards = tuple(None if word == "?" else parse_cards(word)[0] for word in data["cards"].split())
    seen = [card for card in cards if card]
    note = _note(data["says"], seen, setup) if "says" in data else ""
    return CardGroup(data.get("label", ""), cards, note, parse_cards(data.get("lit", "")))


def _note(kind: str, cards: list[Card], setup: Setup) -> str:
    values = values_of(cards)
    total = total_of(values)
    if kind == "hand":
        from trainer.questions.poker.card_basics import KINDS_OF_HAND, category_of

        return KINDS_OF_HAND[category_of(cards)][0]
    if kind == "count":
        return count_text(sum(setup.counting.method.system.tags[value - 1] for value in values))
    if kind == "soft":
        return (_("Soft {total}") if total.soft else _("Hard {total}")).format(total=total.points)
    if kind == "result" and is_two_card_21(values):
        return _("Blackjack")
    is_bust = kind == "result" and total.points > 21
    return _("{total}, bust").format(total=total.points) if is_bust else str(total.points)
