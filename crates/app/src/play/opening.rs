//! Turning a player's choice into a game, without yet changing anything that is saved.

use twenty48_core::{Cursor, Game, Origin, Rules};

use crate::play::daily::create_daily_game;
use crate::play::start::{imported_copy, level_game};
use crate::play::{Level, NewGame, Notice, Session, Start, StartError};
use twenty48_storage::Host;
use twenty48_storage::{
    Day, GameFile, GameKey, Library, LoadedGame, ReadError, Summary, find_turns,
};

/// A game that is about to be played.
pub(super) struct Opening {
    pub open: LoadedGame,
    /// Where to go on from, if that is not where the game stands.
    pub place: Option<Cursor>,
    /// The line that the game stood on, if it has been moved to another.
    pub left_line: Option<usize>,
    pub notice: Option<Notice>,
}

/// The line that a game stood on when the player went to an old one, and how many it had.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub left_line: usize,
    pub line_count: usize,
}

impl From<LoadedGame> for Opening {
    fn from(open: LoadedGame) -> Self {
        Self {
            notice: if open.is_deleted {
                Some(Notice::DeletedElsewhere)
            } else {
                open.is_open_elsewhere.then_some(Notice::OpenElsewhere)
            },
            open,
            place: None,
            left_line: None,
        }
    }
}

impl Opening {
    /// `rules` are those chosen last.
    pub fn of(start: Start, rules: Rules, library: &mut Library) -> Result<Self, StartError> {
        let host = *library.host();
        let new_game = |choice: NewGame| choice.begin(rules, &host);
        Ok(match start {
            Start::Current => Self::resume_or_start(library.load_current_game(), rules, &host),
            Start::Reload(name) => {
                Self::resume_or_start(library.load_game_by_name(&name), rules, &host)
            }
            Start::Standby => LoadedGame::new_lazy(new_game(NewGame::default())).into(),
            Start::New(choice) | Start::Once(choice) => LoadedGame::new(new_game(choice)).into(),
            Start::Link(choice) => Self::linked(new_game(choice), library)?,
            Start::Resume(key) => library.load_game(key)?.into(),
            Start::At(key, place) => {
                let mut open = library.load_game(key)?;
                let left_line = Some(open.game.cursor().line);
                let line = place.line.min(open.game.lines().len() - 1);
                open.game.go_to(Cursor { line, ..place });
                open.file.apply(&open.game.take_change());
                Self {
                    left_line,
                    ..open.into()
                }
            }
            Start::Level(number) => {
                let game = level_game(number, &host)?;
                let standings = Level::standings(library.wait_for_history());
                if !standings[number - 1].is_open {
                    return Err(StartError::Locked(number));
                }
                LoadedGame::new(game).into()
            }
            Start::Daily => Self::daily(library)?,
            Start::From(game) => Self::going_on_from(*game, library)?,
        })
    }

    pub fn into_session(self, host: &Host) -> (Session, GameFile, Option<Notice>) {
        let mut session = Session::of_player(self.open.game, *host);
        if let Some(place) = self.place {
            session.go_to(place);
        }
        (session, self.open.file, self.notice)
    }

    pub fn visit(&self) -> Option<Visit> {
        Some(Visit {
            left_line: self.left_line?,
            line_count: self.open.game.lines().len(),
        })
    }

    /// Resumes the game that was `loaded`, or else starts one with `rules`.
    fn resume_or_start(
        loaded: Result<Option<LoadedGame>, ReadError>,
        rules: Rules,
        host: &Host,
    ) -> Self {
        match loaded {
            Ok(Some(loaded)) if is_anothers_new_game(&loaded) => {
                LoadedGame::new_lazy(NewGame::default().begin(loaded.game.rules(), host)).into()
            }
            Ok(Some(loaded)) => loaded.into(),
            not_loaded => Self {
                notice: not_loaded.err().map(Notice::Unreadable),
                ..LoadedGame::new(NewGame::default().begin(rules, host)).into()
            },
        }
    }

    /// A link that is opened again goes on with its game.
    fn linked(game: Game, library: &mut Library) -> Result<Self, StartError> {
        let has_seed = game.metadata().origin == Origin::ChosenSeed;
        let initial_state_hash = GameKey::of(&game).initial_state_hash;
        let is_its_game = |saved: &&Summary| {
            let is_same = if has_seed {
                saved.key.initial_state_hash == initial_state_hash
            } else {
                !saved.current.is_finished
            };
            let is_ordinary = matches!(saved.metadata.origin, Origin::Fresh | Origin::ChosenSeed);
            is_same && is_ordinary && saved.rules == game.rules() && saved.counts_in_statistics()
        };
        let saved = library
            .wait_for_history()
            .games()
            .iter()
            .find(is_its_game)
            .map(|it| it.key);
        let (open, notice) = match saved {
            Some(key) => (library.load_game(key)?, Notice::LinkResumed),
            None => (LoadedGame::new(game), Notice::LinkOpened),
        };
        Ok(Self {
            notice: Some(notice),
            ..open.into()
        })
    }

    fn daily(library: &mut Library) -> Result<Self, StartError> {
        let host = *library.host();
        let today = Day::today(&host);
        let mut game = create_daily_game(today, &host);
        let Some(result) = library.wait_for_history().daily_result(today) else {
            return Ok(LoadedGame::new(game).into());
        };
        if !result.is_final {
            return Ok(library.load_game(result.key)?.into());
        }
        game.metadata_mut().origin = Origin::DailyAgain { day: today.0 };
        Ok(Self {
            notice: Some(Notice::DailyPractice(result)),
            ..LoadedGame::new(game).into()
        })
    }

    /// In the saved game itself if that has these moves, and otherwise in a copy.
    fn going_on_from(game: Game, library: &mut Library) -> Result<Self, StartError> {
        library.wait_for_history();
        if let Some(saved) = library.find_containing_game(&game) {
            let open = library.load_game(GameKey::of(&saved))?;
            let place = find_turns(open.game.record(), game.record());
            return Ok(Self {
                place,
                left_line: Some(open.game.cursor().line),
                ..open.into()
            });
        }
        Ok(LoadedGame::new_lazy(imported_copy(game, library.host())).into())
    }
}

/// Such a game has nothing to go on with, and two programs that shared it could see its spawns.
fn is_anothers_new_game(open: &LoadedGame) -> bool {
    open.is_open_elsewhere
        && open.game.move_count() == 0
        && open.game.metadata().origin == Origin::Fresh
}
