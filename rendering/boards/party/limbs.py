"""Twenty-four limbs: the four numbers, and after the race a solution and who found one."""

from games.i18n import tr
from games.madness.limbs import PASS
from games.party.limbs import DIALS, FAILED, Sprint
from rendering.boards.party.lettering import write
from rendering.boards.party.scene import BAD, GOOD, Band, Question, Scene, chose, everybody, occupied
from rendering.canvas import Canvas
from rendering.dial import draw_slots
from rendering.parts import remembered
from rendering.theme import BODY, BONE, NIGHT, WIDTH, YELLOW

HEIGHT = 214


def scene(sprint: Sprint, ended: bool) -> Scene:
    last = sprint.last
    if not last or not (sprint.resting or ended):
        return Scene(
            headline=tr("Round {number} of {total}", number=sprint.rounds + 1, total=DIALS),
            bands=everybody(sprint),
            question=None if ended else _question(sprint),
            revealing=False,
            race=True,
        )
    solvers = [seat for seat in last.seats if seat in sprint.present]
    bands = occupied(
        Band(tr("Made 24"), solvers, GOOD, tr("fastest first")),
        Band(tr("Wrong"), chose(sprint, FAILED), BAD),
        Band(tr("Passed"), chose(sprint, PASS)),
        Band(tr("No answer"), chose(sprint, "")),
    )
    headline = f"{last.solution} = 24"
    if not last.seats:
        headline = tr("Nobody found {sum}", sum=headline)
    told = tr("Round {number} of {total} is over.", number=sprint.rounds, total=DIALS)
    return Scene(headline=headline, told=f"{told} {headline}.", bands=bands, race=True)


def _question(sprint: Sprint) -> Question:
    def draw(canvas: Canvas, top: int) -> None:
        _draw_puzzle(canvas, top, tr("Make 24 from all four, with + − × ÷"), *sprint.numbers)

    words = tr(
        "Round {number} of {total}: make 24 from {numbers}.",
        number=sprint.rounds + 1,
        total=DIALS,
        numbers=", ".join(map(str, sprint.numbers)),
    )
    return Question(HEIGHT, draw, words)


@remembered
def _draw_puzzle(canvas: Canvas, top: int, heading: str, *numbers: int) -> None:
    canvas.panel((9, top, WIDTH - 9, top + HEIGHT - 6), NIGHT, BONE, width=3)
    write(canvas, WIDTH / 2, top + 30, heading, BODY + 2, YELLOW, 670)
    draw_slots(canvas, WIDTH / 2, top + 126, numbers, 136)
