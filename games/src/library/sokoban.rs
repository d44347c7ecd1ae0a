//! Sokoban. Each room is made by playing backward from its solution, so it can be solved in time.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::game::legal;
use crate::options::list;
use crate::way::Way;
use crate::{
    FactSheet, Game, GameOption, Illegal, Luck, Malformed, Opening, OptionError, Options, Outcome,
    Page, action, require,
};

pub(crate) const FACTS: FactSheet = FactSheet {
    name: "sokoban",
    players: 1,
    summary: "Push every box onto a goal",
    options: &[ROOM, BOXES, MAX_TURNS],
    textarena_id: Some("Sokoban-v0"),
    rules_version: 1,
    open,
};

const ROOM: GameOption =
    GameOption::text("dim_room", "6,6", "two numbers from 5 to 26 with a comma between them");
const BOXES: GameOption = GameOption::number("num_boxes", "3", 1..=20);
const MAX_TURNS: GameOption = GameOption::max_turns("30");
/// Rooms to make in search of one with no box on a goal, and the most moves to unplay in each.
const ATTEMPTS: usize = 200;
const LONGEST_WALK: usize = 300;

#[derive(Clone)]
struct Sokoban {
    cols: usize,
    /// Walls are all around, so a step from the floor never leaves the room.
    cells: Vec<Cell>,
    boxes: usize,
    here: usize,
    turns_left: usize,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    is_floor: bool,
    is_goal: bool,
    has_box: bool,
}

impl Cell {
    fn is_free(self) -> bool {
        self.is_floor && !self.has_box
    }
}

fn open(options: &Options) -> Result<Opening, OptionError> {
    let [rows, cols] = options.get(ROOM, |text| list(text, 5..=26)?.try_into().ok())?;
    let boxes = options.number_within(BOXES, 0..=(rows - 2) * (cols - 2) / 3)?;
    let (cells, turns_left) = (vec![Cell::default(); rows * cols], options.turns(MAX_TURNS)?);
    Ok(Sokoban { cols, cells, boxes, here: 0, turns_left }.into())
}

impl Sokoban {
    fn beside(&self, floor: usize, way: Way) -> usize {
        way.beside(floor, self.cells.len() / self.cols, self.cols).expect("walls are all around")
    }

    fn placed(&self) -> usize {
        self.cells.iter().filter(|cell| cell.has_box && cell.is_goal).count()
    }

    /// A room with a few inner walls, and every box on a goal.
    fn solved(&self, rng: &mut Luck) -> Self {
        let (mut room, rows) = (self.clone(), self.cells.len() / self.cols);
        let mut inside: Vec<_> =
            (1..rows - 1).flat_map(|row| row * self.cols + 1..(row + 1) * self.cols - 1).collect();
        inside.shuffle(rng);
        inside.truncate(inside.len() - rng.random_range(0..=inside.len() / 5));
        for (at, &cell) in inside.iter().enumerate() {
            let is_goal = at < self.boxes;
            room.cells[cell] = Cell { is_floor: true, is_goal, has_box: is_goal };
        }
        Self { here: inside[self.boxes], ..room }
    }

    /// Takes a random step, mostly pulling a box along where one is behind.
    fn unplay(&mut self, rng: &mut Luck) {
        let is_open = |way: &Way| self.cells[self.beside(self.here, *way)].is_free();
        let open: Vec<_> = Way::ALL.into_iter().filter(is_open).collect();
        let Some(&way) = open.choose(rng) else { return };
        let behind = self.beside(self.here, way.opposite());
        if self.cells[behind].has_box && rng.random_ratio(9, 10) {
            (self.cells[behind].has_box, self.cells[self.here].has_box) = (false, true);
        }
        self.here = self.beside(self.here, way);
    }
}

impl Game for Sokoban {
    type Move = Way;

    fn deal(&mut self, rng: &mut Luck) {
        let (mut fewest, mut best) = (self.boxes, None);
        for attempt in 0.. {
            let mut room = self.solved(rng);
            for _ in 0..self.turns_left.min(LONGEST_WALK) {
                room.unplay(rng);
                // The player would hide a goal that they stood on.
                if room.placed() < fewest && !room.cells[room.here].is_goal {
                    (fewest, best) = (room.placed(), Some(room.clone()));
                }
            }
            if let Some(room) = best.take_if(|_| fewest == 0 || attempt >= ATTEMPTS) {
                *self = room;
                return;
            }
        }
    }

    fn rules(&self, _: usize) -> String {
        format!(
            "This is Sokoban. You are P. Push every box onto a goal within {} moves.\n\
             X is a box, O a goal, √ a box on a goal, # a wall and _ the floor.\n\
             You push a box by walking into it, if the cell beyond it is free. You cannot pull.\n\
             Reply [up], [down], [left] or [right].",
            self.turns_left
        )
    }

    fn draw(&self, page: &mut Page) {
        page.text("Board:");
        for (at, cell) in self.cells.iter().enumerate() {
            page.text(if at % self.cols == 0 { "\n" } else { " " }).text(match cell {
                _ if at == self.here => "P",
                Cell { is_floor: false, .. } => "#",
                Cell { has_box: true, is_goal: true, .. } => "√",
                Cell { has_box: true, .. } => "X",
                Cell { is_goal: true, .. } => "O",
                _ => "_",
            });
        }
    }

    fn parse(&self, action: &str) -> Result<Way, Malformed> {
        action::first(action, Way::read).ok_or(Malformed("Write a direction in square brackets."))
    }

    fn check(&self, way: Way) -> Result<(), Illegal> {
        let next = self.beside(self.here, way);
        require(self.cells[next].is_floor, "There is a wall.")?;
        let is_stuck = self.cells[next].has_box && !self.cells[self.beside(next, way)].is_free();
        require(!is_stuck, "That box has nowhere to go.")
    }

    fn moves(&self) -> Vec<Way> {
        legal(self, Way::ALL.into_iter())
    }

    fn play(&mut self, way: Way, _: &mut Luck) {
        self.here = self.beside(self.here, way);
        if std::mem::take(&mut self.cells[self.here].has_box) {
            let beyond = self.beside(self.here, way);
            self.cells[beyond].has_box = true;
        }
        self.turns_left -= 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turns_left == 0 || self.placed() == self.boxes).then(|| self.forfeit())
    }

    fn forfeit(&self) -> Outcome {
        Outcome::share(self.placed(), self.boxes)
    }
}
