mod json;
mod text;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};
use twenty48_app::native::{LineArg, find_saved, library, start_standby};
use twenty48_app::{Device, Library, Moment, NoReview, Screens, Study, Words, msg, record_review};
use twenty48_coach::{Coach, ReasonKind, Review, ReviewJob, Strength};
use twenty48_core::{Game, Tile};

use crate::options::{Mode, Thinking, UsualTile};
use crate::output::{self, OnClosedPipe, Out, complain, json_line};

/// The turns that a core takes at a time.
const PART_TURNS: usize = 128;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 review 3f2a9c1e                  Why did that game end? Step through it, and retry
  twenty48 review 3f2a9c1e --plain          Print the verdict and the turning points
  twenty48 review *.vrs --usual 2048 --json One line for each file")]
pub struct Options {
    /// Saved games in either format, or games as `twenty48 games` lists them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    line: LineArg,
    #[command(flatten)]
    judged_as: UsualTile,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    mode: Mode,
}

/// What the reviews of all the files share.
struct Reviewer<'a> {
    options: &'a Options,
    library: Library,
    words: Words,
    coach: Coach,
    /// The main reason for each turning point so far.
    mistakes: Vec<ReasonKind>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let library = library();
    let mut reviewer = Reviewer {
        options,
        words: output::words(&library),
        library,
        coach: Coach::new(),
        mistakes: Vec::new(),
    };
    let mut out = output::stdout(OnClosedPipe::Continue);
    if let [file] = &options.files[..] {
        let game = reviewer.read(file)?;
        if options.mode.is_full_screen() {
            drop(out);
            return reviewer.show(game);
        }
        reviewer.print(file, game, &mut out)?;
        return Ok(out.flush()?);
    }
    let mut faults = 0;
    for file in &options.files {
        match reviewer.read(file) {
            Ok(game) => reviewer.print(file, game, &mut out)?,
            Err(error) => {
                faults += 1;
                if options.mode.format.json {
                    json_line(&mut out, &json::Fault::new(file, &error))?;
                }
                out.flush()?;
                complain(format_args!("{error:#}"));
            }
        }
    }
    reviewer.print_commonest_mistake(&mut out)?;
    out.flush()?;
    anyhow::ensure!(
        faults == 0,
        "{faults} of {} files have no review",
        options.files.len()
    );
    Ok(())
}

impl Reviewer<'_> {
    fn read(&mut self, file: &Path) -> anyhow::Result<Game> {
        let game = crate::saved::read_game(&mut self.library, file, self.options.line)?;
        match Study::check_game(&game) {
            // A script may take the coach's values for what they are worth.
            Err(NoReview::NothingToJudge) if self.options.mode.format.json => Ok(game),
            Err(why) => anyhow::bail!("{}: {}", file.display(), self.words.no_review(why)),
            Ok(()) => Ok(game),
        }
    }

    fn show(self, game: Game) -> anyhow::Result<()> {
        let mut app = start_standby(self.library)?;
        app.override_strength(self.options.thinking.strength);
        let usual = self.options.judged_as.usual;
        crate::screen::run(Screens::reviewing(app, Device::TERMINAL, game, usual))
    }

    fn print(&mut self, file: &Path, mut game: Game, out: &mut Out) -> anyhow::Result<()> {
        let options = self.options;
        if find_saved(&mut self.library, file)?.is_some() {
            record_review(&mut self.library, &game);
        }
        let own_level = || self.library.wait_for_history().median_max_tile_for(&game);
        let usual = options.judged_as.usual.or_else(own_level);
        output::print_damage_reports(&mut self.library);
        let strength = options.thinking.strength.unwrap_or_default();
        let review = self.on_all_cores(&game, strength, usual)?;
        if options.mode.format.json {
            return Ok(json_line(out, &json::Line::new(file, &review, game))?);
        }
        let line = options.line.line.map(|line| format!(" --line {line}"));
        let name = output::shell_word(&file.to_string_lossy());
        if options.files.len() > 1 {
            writeln!(out, "\n== {name}")?;
        }
        let end = game.turn();
        let kind = |&turn: &usize| {
            Some(
                Moment::at(turn, &review, &mut game)?
                    .reasons
                    .first()?
                    .fact
                    .kind(),
            )
        };
        self.mistakes
            .extend(review.turning_points.iter().filter_map(kind));
        game.seek(end);
        let mut printer = text::Printer {
            words: &self.words,
            coach: &mut self.coach,
            strength,
            retry: format!("twenty48 --from {name}{}", line.unwrap_or_default()),
            game,
        };
        Ok(printer.print(&review, out)?)
    }

    fn print_commonest_mistake(&self, out: &mut Out) -> std::io::Result<()> {
        let times = |kind: &ReasonKind| self.mistakes.iter().filter(|&it| it == kind).count();
        let Some(kind) = ReasonKind::ALL
            .into_iter()
            .filter(|kind| times(kind) > 0)
            .max_by_key(times)
        else {
            return Ok(());
        };
        let [habit, cure] = self.words.habit(kind);
        let commonest = msg::CommonestMistake {
            habit,
            times: times(&kind),
            all: self.mistakes.len(),
        };
        writeln!(out, "\n{}\n{cure}", self.words.say(commonest))
    }

    fn on_all_cores(
        &mut self,
        game: &Game,
        strength: Strength,
        usual: Option<Tile>,
    ) -> anyhow::Result<Review> {
        let bar = crate::progress::bar(game.turn() as u64, &self.words.say(msg::UNIT_MOVES));
        let mut parts = ReviewJob::new(game, strength, usual).split(PART_TURNS);
        // This loads the networks once, for all the clones.
        self.coach
            .missing_weights(game.rules().size, game.rules().fours);
        parts
            .par_iter_mut()
            .try_for_each_with(self.coach.clone(), |coach, part| {
                part.judge(coach, u64::MAX)
                    .map(|_| bar.inc(PART_TURNS as u64))
            })?;
        bar.finish_and_clear();
        Ok(ReviewJob::join(parts)
            .step(&mut self.coach, u64::MAX)?
            .expect("unlimited work finishes it"))
    }
}
