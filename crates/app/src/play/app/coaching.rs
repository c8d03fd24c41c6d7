//! Hints and autoplay. Each takes a slice of a frame on the board as it is, so none can be stale.

use std::time::Duration;

use twenty48_coach::{Advice, Coach, Hint, Strength};
use twenty48_core::{Board, Mark, Move, Refusal, Rules, VariationKind};

use super::{App, LevelHint};
use crate::play::job::STEP_WORK;
use crate::play::levels::LevelSearch;
use crate::play::start::coach_copy;
use crate::play::{Job, Notice, Pace, Survey, TimedMove};
use twenty48_storage::FrameBudget;
use twenty48_storage::{LoadedGame, RuleSet};

/// A search so wide solves every level from its start.
const LEVEL_SEARCH_WIDTH: usize = 200;

pub(super) struct Coaching {
    coach: Coach,
    hint: HintState,
    /// While autoplay is on, the seconds since its last move.
    waited: Option<f64>,
    pace: Pace,
    /// Whether a page is fetching a network, whose arrival will wake it.
    awaiting_weights: bool,
    /// How much of what a page is fetching has come, in percent.
    fetched: u8,
    /// A strength for this run alone.
    strength: Option<Strength>,
}

enum HintState {
    None,
    Wanted,
    Given(Advice),
    WantedForLevel(Box<LevelSearch>),
    ForLevel(LevelHint),
}

impl Default for Coaching {
    fn default() -> Self {
        Self {
            coach: Coach::new(),
            hint: HintState::None,
            waited: None,
            pace: Pace::NORMAL,
            awaiting_weights: false,
            fetched: 0,
            strength: None,
        }
    }
}

impl Coaching {
    pub fn due_in(&self) -> Option<Duration> {
        let next_move = self
            .waited
            .map(|waited| Duration::from_secs_f64((self.pace.seconds(None) - waited).max(0.0)));
        let hint = matches!(self.hint, HintState::Wanted | HintState::WantedForLevel(_))
            .then_some(Duration::ZERO);
        hint.or(next_move).filter(|_| !self.awaiting_weights)
    }
}

impl App {
    /// Whether hints and autoplay are on offer. They play for score, which is not a level's goal.
    pub fn has_coach(&self) -> bool {
        self.game().challenge().is_none() && !self.game().is_over()
    }

    /// Has the coach think this hard until the program ends, whatever the settings say.
    pub fn override_strength(&mut self, strength: Option<Strength>) {
        self.coaching.strength = strength;
    }

    pub(crate) fn strength(&self) -> Strength {
        self.coaching.strength.unwrap_or(self.settings.strength)
    }

    /// Asks for a hint, which [`App::hint`] or [`App::level_hint`] gives after a poll or a few.
    pub fn ask_hint(&mut self) {
        if self.has_coach() {
            self.coaching.hint = HintState::Wanted;
        } else if self.game().outcome().is_none()
            && let Some(search) = LevelSearch::new(self.game(), LEVEL_SEARCH_WIDTH)
        {
            self.coaching.hint = HintState::WantedForLevel(search.into());
            self.poll_hint();
        }
    }

    /// The help that was asked for on this board of a level.
    pub fn level_hint(&self) -> Option<LevelHint> {
        if let HintState::ForLevel(hint) = self.coaching.hint {
            Some(hint)
        } else {
            None
        }
    }

    /// Records a hint, if the coach is about to advise on the very board of the game in hand.
    pub(crate) fn note_advice(&mut self, board: &Board) {
        if self.has_coach() && board == self.game().board() {
            self.mark([Mark::Hints]);
        }
    }

    /// The hint for the board as it is, if one was asked for and is ready.
    pub fn hint(&self) -> Option<&Advice> {
        if let HintState::Given(hint) = &self.coaching.hint {
            Some(hint)
        } else {
            None
        }
    }

    /// Whether a page is waiting for the coach's network.
    pub fn is_fetching_coach(&self) -> bool {
        self.coaching.awaiting_weights
    }

    /// How much of the coach has come, in percent, while a page waits for it.
    pub(crate) fn coach_fetched(&self) -> Option<u8> {
        self.is_fetching_coach().then_some(self.coaching.fetched)
    }

    pub(crate) fn note_fetched(&mut self, percent: u8) {
        self.coaching.fetched = percent;
    }

    /// The files that a page would have to fetch for the coach to judge the game in hand.
    pub fn coach_files(&self) -> Vec<&'static str> {
        let Rules { size, fours, .. } = self.game().rules();
        Coach::weights_for(size, fours)
    }

    /// Autoplay's pace, while it is on.
    pub fn autoplay(&self) -> Option<Pace> {
        self.coaching.waited.map(|_| self.coaching.pace)
    }

    /// Lets the coach play, in a copy unless the game is its own already.
    pub fn start_autoplay(&mut self) {
        if !self.has_coach() {
            return self
                .notices
                .extend(self.game().challenge().map(|_| Notice::NoCoachInLevel));
        }
        self.coaching.hint = HintState::None;
        self.coaching.waited = Some(self.coaching.pace.seconds(None));
    }

    /// Sets how fast autoplay goes, which is never at a player's pace.
    pub fn set_autoplay_pace(&mut self, pace: Pace) {
        if pace != Pace::Real {
            self.coaching.pace = pace;
        }
    }

    /// Stops autoplay, and drops any hint.
    pub fn dismiss_coach(&mut self) {
        self.coaching.hint = HintState::None;
        self.coaching.waited = None;
        self.coaching.awaiting_weights = false;
    }

    /// Makes the moves of autoplay that have fallen due in `elapsed`, and tells the last.
    pub fn advance(&mut self, elapsed: Duration) -> Option<TimedMove> {
        let delay = self.coaching.pace.seconds(None);
        let budget = FrameBudget::start(self.host());
        let mut waited = self.coaching.waited? + elapsed.as_secs_f64().min(delay.max(0.1));
        let mut last = None;
        while waited >= delay && budget.has_time() {
            let Some(hint) = self.think() else { break };
            let Some(mv) = hint.best.filter(|&mv| self.play_for_coach(mv).is_ok()) else {
                self.dismiss_coach();
                return last;
            };
            last = Some(TimedMove::new(
                mv,
                self.session.events(),
                1 + usize::from(last.is_some()),
                delay,
            ));
            waited -= delay;
        }
        self.coaching.waited = (!self.game().is_over()).then_some(waited.min(delay));
        last
    }

    pub(super) fn poll_hint(&mut self) {
        self.coaching.hint = match std::mem::replace(&mut self.coaching.hint, HintState::Wanted) {
            HintState::Wanted => {
                let Some(advice) = self.advise() else { return };
                self.mark([Mark::Hints]);
                HintState::Given(advice)
            }
            HintState::WantedForLevel(mut search) => match self.hint_for_level(&mut search) {
                Some(hint) => HintState::ForLevel(hint),
                None => HintState::WantedForLevel(search),
            },
            settled => settled,
        };
    }

    /// The coach, once it has what it needs for games by `rules`.
    pub(crate) fn coach_for(&mut self, rules: Rules) -> Option<&mut Coach> {
        while let Some(file) = self.coaching.coach.missing_weights(rules.size, rules.fours) {
            // They are asked for together, so that the progress is that of the whole.
            if !std::mem::replace(&mut self.coaching.awaiting_weights, true) {
                self.send_for_coach(rules);
            }
            let bytes = (self.host().asset)(file)?;
            let coach = &mut self.coaching.coach;
            coach.supply(file, bytes);
            if coach.missing_weights(rules.size, rules.fours) == Some(file) {
                self.notices.push_back(Notice::CoachUnavailable);
                self.dismiss_coach();
                return None;
            }
        }
        self.coaching.awaiting_weights = false;
        Some(&mut self.coaching.coach)
    }

    /// Has a page fetch what the coach needs for games by `rules`, and prepares the rest meanwhile.
    pub(crate) fn send_for_coach(&self, rules: Rules) {
        for file in Coach::weights_for(rules.size, rules.fours) {
            (self.host().asset)(file);
        }
        Coach::prepare();
    }

    /// Begins to find the player's form by `rule_set`.
    pub(crate) fn survey(&mut self, rule_set: RuleSet) -> Survey {
        let strength = self.strength();
        Survey::new(rule_set, &mut self.library, strength)
    }

    /// Works on `job` for a part of a frame, and tells whether more can be done at once.
    pub(crate) fn work_on(&mut self, job: &mut impl Job) -> bool {
        let budget = FrameBudget::start(self.host());
        while let Some(rules) = job.rules() {
            if self.coach_for(rules).is_none() {
                return false;
            }
            if !budget.has_time() || self.library.request_history().is_none() {
                return true;
            }
            job.step(&mut self.library, &mut self.coaching.coach);
        }
        false
    }

    /// The copy is made with the first move, so that autoplay which makes none leaves no trace.
    fn play_for_coach(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.game().line().kind != VariationKind::Autoplay {
            // The player is about to see this game's spawns.
            if self.is_kept {
                self.mark([Mark::Autoplay]);
            }
            self.note_game();
            self.remember_home();
            self.take_up(LoadedGame::new(coach_copy(self.game(), self.host())).into());
        }
        let change = self.session.play_for_coach(mv)?;
        self.save(change);
        Ok(())
    }

    fn think(&mut self) -> Option<Hint> {
        let board = *self.game().board();
        let rules = self.game().rules();
        let strength = self.strength();
        self.coach_for(rules)?
            .hint_within(&board, rules.fours, strength, 4 * STEP_WORK)
            .ok()?
    }

    fn advise(&mut self) -> Option<Advice> {
        let board = *self.game().board();
        let rules = self.game().rules();
        let strength = self.strength();
        let history = self.library.request_history()?;
        let usual = history.median_max_tile(rules.size, rules.fours);
        let budget = FrameBudget::start(self.host());
        let coach = self.coach_for(rules)?;
        let mut advise = || coach.advise_within(&board, rules.fours, strength, usual, STEP_WORK);
        std::iter::from_fn(|| budget.has_time().then(&mut advise)).find_map(|advice| advice.ok()?)
    }
}
