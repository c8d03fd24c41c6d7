//! Going through a game with the coach's review of it.

use std::cell::RefCell;
use std::collections::HashMap;

use twenty48_coach::{
    Coach, Grade, LossCause, MAX_REVIEW_MOVES, Reason, Review, ReviewJob, Strength, TurnReview,
};
use twenty48_core::{Board, Game, Mark, Origin, Tile};

use crate::play::job::STEP_WORK;
use crate::play::{App, BetterLine, Sifting};
use twenty48_storage::Exercise;
use twenty48_storage::{GameKey, Library, Task};

/// Whether a review of `game` could help with moves still to be made: its own, or a daily game's.
pub(super) fn is_review_help(game: &Game) -> bool {
    let metadata = game.metadata();
    let is_attempt = metadata.copy_of.is_none() && metadata.origin != Origin::ChosenSeed;
    let has_date_as_seed = (19_700_101..100_000_000).contains(&game.seed());
    game.record().first_game_over.is_none() || (has_date_as_seed && !is_attempt)
}

/// Marks `game` as reviewed if it is in `library` and the review is help. It must not be active.
pub fn record_review(library: &mut Library, game: &Game) {
    if is_review_help(game) && !game.metadata().marks.has(Mark::Review) {
        library.mark_game(GameKey::of(game), Mark::Review);
    }
}

/// A game, its review once that is ready, and the move being looked at.
pub struct Study {
    /// Just before that move.
    game: Game,
    usual: Option<Tile>,
    task: Option<Task<Review>>,
    review: Option<Review>,
    /// By the number of the move, for each that has been looked at. Some take milliseconds to find.
    reasons: RefCell<HashMap<usize, Vec<Reason>>>,
    /// It follows the review.
    sifting: Option<Sifting>,
    is_sifting: bool,
    /// The turn to open on, if not that of the verdict.
    first_turn: Option<usize>,
    milestones: Vec<(usize, Tile)>,
}

/// Why a game has no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReview {
    /// It is a level, whose goal is not the coach's, or it has no moves.
    NothingToJudge,
    /// It has more than [`MAX_REVIEW_MOVES`].
    TooLong,
}

/// One move of a review, with all that is said about it.
pub struct Moment<'a> {
    /// The whole review.
    pub review: &'a Review,
    /// Its verdict on this move.
    pub turn: &'a TurnReview,
    /// The board before the move.
    pub board: Board,
    /// Why the best move was better, if this one is faulted.
    pub reasons: Vec<Reason>,
}

impl<'a> Moment<'a> {
    /// The move with the number `turn`, or the nearest that there is. `game` is left just before it.
    pub fn at(turn: usize, review: &'a Review, game: &mut Game) -> Option<Self> {
        game.seek(turn.min(review.turns.len()).saturating_sub(1));
        Self::after(game, review)
    }

    /// The move that follows where `game` stands.
    pub fn after(game: &Game, review: &'a Review) -> Option<Self> {
        Self::remembering(game, review, &mut HashMap::new())
    }

    fn remembering(
        game: &Game,
        review: &'a Review,
        known: &mut HashMap<usize, Vec<Reason>>,
    ) -> Option<Self> {
        let turn = review.turns.get(game.turn())?;
        let find = || turn.reasons(game.board(), game.rules().fours);
        Some(Self {
            review,
            turn,
            board: *game.board(),
            reasons: known.entry(turn.turn).or_insert_with(find).clone(),
        })
    }

    /// The number of the move that the verdict on a game is about.
    pub fn of_verdict(review: &Review) -> usize {
        let cost = |&turn: &usize| review.turns[turn - 1].cost();
        let points = review.turning_points.iter().copied();
        match review.ending {
            Some(LossCause::Mistake { turn }) => Some(turn),
            Some(LossCause::Luck(_)) => review.bad_luck().map(|it| it.turn),
            None => points.max_by(|a, b| cost(a).total_cmp(&cost(b))),
        }
        .unwrap_or(review.turns.len())
    }

    /// Whether the verdict on the game is about this move.
    pub fn is_verdict(&self) -> bool {
        self.turn.turn == Self::of_verdict(self.review)
    }

    /// The best move and some of the coach's after it, in a game by the rules of `game`.
    pub fn better_line(&self, game: &Game, coach: &mut Coach, strength: Strength) -> Game {
        BetterLine::begin(self, game.rules(), strength).finish(coach)
    }
}

impl Study {
    /// Whether a game that began so, and has so many moves, has a review.
    pub fn check(origin: Origin, moves: usize) -> Result<(), NoReview> {
        match (origin, moves) {
            (_, 1..) if moves > MAX_REVIEW_MOVES => Err(NoReview::TooLong),
            (Origin::Level(_), _) | (_, 0) => Err(NoReview::NothingToJudge),
            _ => Ok(()),
        }
    }

    /// Whether `game` has a review as far as it has come.
    pub fn check_game(game: &Game) -> Result<(), NoReview> {
        Self::check(game.metadata().origin, game.turn())
    }

    /// A study of the turns of `game` that count, for a player of the level `usual` or else of
    /// their own. It opens on `first_turn`, or else on the verdict. Polling starts the work.
    pub fn new(
        mut game: Game,
        usual: Option<Tile>,
        first_turn: Option<usize>,
        app: &mut App,
    ) -> Self {
        app.note_review(&game);
        game.discard_redo();
        Self {
            usual: usual.or_else(|| app.wait_for_history().median_max_tile_for(&game)),
            milestones: game.clone().milestones(),
            game,
            task: None,
            reasons: RefCell::default(),
            review: None,
            sifting: None,
            is_sifting: false,
            first_turn,
        }
    }

    /// Takes the work on.
    pub fn poll(&mut self, app: &mut App) {
        let strength = app.strength();
        if self.review.is_none()
            && self.task.is_none()
            && let Some(mut coach) = app.coach_for(self.game.rules()).cloned()
        {
            let mut job = ReviewJob::new(&self.game, strength, self.usual);
            self.task = Some(Task::spawn(|progress| async move {
                loop {
                    let review = job.step(&mut coach, STEP_WORK);
                    if let Some(review) = review.expect("the coach has its network") {
                        return review;
                    }
                    let (judged_count, turn_count) = job.progress();
                    progress.report(judged_count, turn_count).await;
                }
            }));
        }
        self.is_sifting = self.sifting.as_mut().is_some_and(|it| app.work_on(it));
        if let Some(review) = self.task.as_mut().and_then(|task| task.poll(app.host())) {
            let first = self.first_turn.unwrap_or(Moment::of_verdict(&review));
            self.sifting = Some(Sifting::new(&review, &mut self.game));
            self.review = Some(review);
            self.task = None;
            self.is_sifting = true;
            self.look_at(first);
        }
    }

    /// Whether polling may have news.
    pub fn is_working(&self) -> bool {
        self.task.is_some() || self.is_sifting
    }

    /// The mistakes that can be practised. They are all there once the work is done.
    pub(crate) fn exercises(&self) -> &[Exercise] {
        self.sifting.as_ref().map_or(&[], Sifting::found)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.task {
            Some(task) => task.progress(),
            None => u8::from(self.review.is_some()).into(),
        }
    }

    /// The review, once it is ready.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The move being looked at, once the review is ready.
    pub fn moment(&self) -> Option<Moment<'_>> {
        Moment::remembering(&self.game, self.review()?, &mut self.reasons.borrow_mut())
    }

    /// Another move, without looking at it.
    pub fn moment_at(&mut self, turn: usize) -> Option<Moment<'_>> {
        let here = self.game.turn();
        let review = self.review.as_ref()?;
        self.game.seek(turn.saturating_sub(1));
        let moment = Moment::remembering(&self.game, review, self.reasons.get_mut());
        self.game.seek(here);
        moment
    }

    /// The game just before the move being looked at.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Each turn that made a new top tile.
    pub fn milestones(&self) -> &[(usize, Tile)] {
        &self.milestones
    }

    /// Looks at move number `turn`, or the nearest that there is.
    pub fn look_at(&mut self, turn: usize) {
        if self.review.is_some() {
            self.game
                .seek(turn.min(self.game.last_turn()).saturating_sub(1));
        }
    }

    /// Looks at the next move, or the one before.
    pub fn step(&mut self, forward: bool) {
        self.look_at(self.game.turn() + if forward { 2 } else { 0 });
    }

    /// The next mistake, turning point or verdict, or the one before.
    pub fn mistake(&self, forward: bool) -> Option<usize> {
        let review = self.review()?;
        let verdict = Moment::of_verdict(review);
        let matters = |it: &&TurnReview| {
            it.grade >= Some(Grade::Mistake)
                || it.turn == verdict
                || review.turning_points.contains(&it.turn)
        };
        let (earlier, rest) = review.turns.split_at(self.game.turn());
        let found = if forward {
            rest.iter().skip(1).find(matters)
        } else {
            earlier.iter().rfind(matters)
        };
        found.map(|it| it.turn)
    }

    /// Looks at that move, if there is one.
    pub fn jump(&mut self, forward: bool) {
        if let Some(turn) = self.mistake(forward) {
            self.look_at(turn);
        }
    }
}
