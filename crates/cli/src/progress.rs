//! A progress bar for long work, on standard error and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Counts `unit`s up to `length`, and leaves no trace.
pub fn bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{spinner}} {{wide_bar}} {{pos}}/{{len}} {unit} {{msg}} {{elapsed}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let style = if crate::ascii::is_needed() {
        style.tick_chars("-\\|/ ").progress_chars("#-")
    } else {
        style
    };
    let bar = ProgressBar::new(length)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
