//! Play by a script's lines, apart from any player's screens and history.

use std::io::{self, BufRead};

use twenty48_app::native::Script;
use twenty48_app::{Command, Language, Typed, TypedReader, Words};
use twenty48_coach::{Coach, Strength};
use twenty48_core::Refusal;

use crate::options::Format;
use crate::output::OnClosedPipe;
use crate::transcript::Transcript;

/// Stops at the first fault, and answers each piece of input before it waits for more.
pub fn run(
    script: &mut Script,
    format: Format,
    on_closed_pipe: OnClosedPipe,
) -> anyhow::Result<()> {
    let words = (!format.json).then(|| Words::new(Language::ENGLISH));
    let mut transcript = Transcript::new(words, on_closed_pipe);
    let outcome = run_script(script, &mut transcript);
    outcome.and(transcript.flush().map_err(Into::into))
}

fn run_script(script: &mut Script, transcript: &mut Transcript) -> anyhow::Result<()> {
    let mut reader = TypedReader::default();
    let mut coach = Coach::new();
    transcript.opening(script.game())?;
    loop {
        transcript.flush()?;
        let more = read_some(&mut reader)?;
        for typed in &mut reader {
            match typed? {
                Typed::Play(command) => play(script, command, transcript)?,
                Typed::Hint => hint(script, &mut coach, transcript)?,
                Typed::Quit => return Ok(()),
                Typed::NewGame => {
                    script.next_game();
                    transcript.opening(script.game())?;
                }
                Typed::Help => unreachable!("a script's reader does not know it"),
            }
        }
        if !more {
            return Ok(());
        }
    }
}

fn play(script: &mut Script, command: Command, transcript: &mut Transcript) -> anyhow::Result<()> {
    match script.apply(command) {
        Ok(()) => transcript.turn(command, script.events(), script.game())?,
        Err(Refusal::MoveLimit) => anyhow::bail!(Refusal::MoveLimit),
        Err(why) => transcript.refusal(command, why, script.game())?,
    }
    Ok(())
}

fn hint(script: &mut Script, coach: &mut Coach, transcript: &mut Transcript) -> anyhow::Result<()> {
    let advise = if transcript.is_json() {
        Coach::advise_briefly
    } else {
        Coach::advise
    };
    let advice =
        script.hint(|board, fours| advise(coach, board, fours, Strength::default(), None).ok());
    Ok(transcript.hint(advice.as_ref())?)
}

/// Feeds the reader what input there is, waiting for some. False at its end.
fn read_some(reader: &mut TypedReader) -> io::Result<bool> {
    let mut input = io::stdin().lock();
    let bytes = input.fill_buf()?;
    let count = bytes.len();
    if count == 0 {
        reader.finish()
    } else {
        reader.feed(bytes)
    }
    input.consume(count);
    Ok(count > 0)
}
