//! Views in plain words, for a screen reader: lines are typed, and lines answer them.

mod reading;
mod request;
mod voice;

use std::io::{self, BufRead};
use std::time::{Duration, Instant};

use twenty48_app::{Effect, Input, Message, Screens, msg};

use crate::effects::answer;
use crate::options::Format;
use reading::{Reading, control_in_words};
use request::Request;
use voice::Voice;

/// Work that is due later than this, such as another try at a save, is not waited for.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Takes typed lines until the player quits, and then closes their game.
pub fn run(mut screens: Screens, format: Format) -> anyhow::Result<()> {
    if crate::ascii::is_needed() {
        screens.fall_back_to_english();
    }
    let mut dialogue = Dialogue {
        screens,
        voice: Voice::new(format),
        reading: Reading::default(),
        news: Vec::new(),
        updated_at: Instant::now(),
        should_quit: false,
    };
    let outcome = dialogue.run();
    // A game that could not be saved is the greater fault.
    dialogue.screens.app_mut().close()?;
    Ok(outcome?)
}

struct Dialogue {
    screens: Screens,
    voice: Voice,
    reading: Reading,
    /// What the screens have said, and the player has yet to hear.
    news: Vec<String>,
    updated_at: Instant,
    should_quit: bool,
}

impl Dialogue {
    fn run(&mut self) -> io::Result<()> {
        self.finish_work()?;
        if self.voice.is_json() {
            self.reading = Reading::of(&self.screens);
            self.tell_news()?;
        } else {
            self.read_screen()?;
        }
        self.say(msg::TYPED_HELP)?;
        loop {
            self.voice.flush()?;
            let mut line = Vec::new();
            if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
                // The end of input is `quit`, and a second one overrides the question about unsaved games.
                if self.screens.is_confirming_quit() {
                    return Ok(());
                }
                line = b"quit".into();
            }
            let line = String::from_utf8_lossy(&line);
            for request in request::parse(&line, &self.screens, &self.reading) {
                self.obey(request)?;
                if self.should_quit {
                    return self.voice.flush();
                }
            }
        }
    }

    fn obey(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Give(inputs) => {
                if !self.give(inputs)? {
                    self.say(msg::TYPED_NOT_HERE)?;
                }
            }
            Request::Use(control, input) => {
                let name = self
                    .screens
                    .view()
                    .control(control)
                    .map(|it| it.label().to_owned());
                if !self.give(Vec::from_iter(input))? {
                    let now = self.screens.view().control(control);
                    let words = self.screens.app().words();
                    let echo = now.map(|control| control_in_words(control, words)).or(name);
                    self.voice.say(echo)?;
                }
            }
            Request::Look => self.read_screen()?,
            Request::More => self.voice.say(self.reading.more(&self.screens))?,
            Request::Say(text) => self.voice.say([text])?,
            Request::Quit if self.screens.is_confirming_quit() => self.read_screen()?,
            Request::Quit => _ = self.give(vec![Input::Quit])?,
        }
        Ok(())
    }

    /// Gives the screens some input, and tells what came of it. False if nothing did.
    fn give(&mut self, inputs: Vec<Input>) -> io::Result<bool> {
        let told = self.voice.lines_told();
        let screen = self.screens.screen_serial();
        let before = self.screens.view().clone();
        self.update(inputs)?;
        if self.should_quit {
            return Ok(true);
        }
        // A turn is told at once, however long its save takes.
        let is_same_screen = self.screens.screen_serial() == screen && !self.screens.is_working();
        let mut said = if is_same_screen {
            self.tell_news()?
        } else {
            String::new()
        };
        self.finish_work()?;
        if self.screens.screen_serial() == screen {
            said += &self.tell_news()?;
            let changes = self.reading.changes(&before, &self.screens);
            self.voice
                .say(changes.into_iter().filter(|line| !said.contains(line)))?;
        } else {
            self.read_screen()?;
        }
        Ok(self.voice.lines_told() > told)
    }

    fn update(&mut self, inputs: Vec<Input>) -> io::Result<()> {
        let elapsed = std::mem::replace(&mut self.updated_at, Instant::now()).elapsed();
        let mut answers = Vec::new();
        for effect in self.screens.update(elapsed, inputs) {
            self.voice.report(&effect, &self.screens)?;
            match effect {
                Effect::Say(text) => self.news.push(text),
                Effect::Quit => self.should_quit = true,
                other => answers.extend(answer(other)),
            }
        }
        self.screens.drawn(true);
        if answers.is_empty() {
            Ok(())
        } else {
            self.update(answers)
        }
    }

    /// Nothing can be told while a line is being typed, so a hint, a review or a save is waited for.
    fn finish_work(&mut self) -> io::Result<()> {
        let work = self.screens.view().progress();
        self.voice.say(work.map(|it| &it.label))?;
        self.voice.flush()?;
        loop {
            self.update(Vec::new())?;
            if self
                .screens
                .work_due_in()
                .is_none_or(|wait| wait > LONGEST_WAIT)
            {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// The heading, then the news, then whatever the news has not covered.
    fn read_screen(&mut self) -> io::Result<()> {
        self.reading = Reading::of(&self.screens);
        self.voice.say([self.screens.view().title.clone()])?;
        let said = self.tell_news()?;
        self.voice.say(
            self.reading
                .lines()
                .iter()
                .filter(|&line| !said.contains(line)),
        )
    }

    /// Gives all that it told.
    fn tell_news(&mut self) -> io::Result<String> {
        let news = std::mem::take(&mut self.news);
        news.iter()
            .try_for_each(|text| self.voice.tell(text, &self.screens))?;
        Ok(news.join("\n"))
    }

    fn say(&mut self, message: impl Message) -> io::Result<()> {
        self.voice.say([self.screens.app().words().say(message)])
    }
}
