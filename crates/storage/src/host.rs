//! The clock and other services of the operating system or the browser.

use jiff::Timestamp;
use jiff::tz::Offset;
use twenty48_core::GameId;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Services of the operating system or the browser. Tests inject their own.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// Returns the time in milliseconds since the Unix epoch. It need not be monotonic.
    pub now: fn() -> u64,
    /// Returns 64 random bits.
    pub random: fn() -> u64,
    /// Returns the local time zone's offset from UTC, in seconds, at a time in Unix milliseconds.
    pub utc_offset: fn(u64) -> i32,
    /// Returns the player's locale, such as `zh-TW`.
    pub locale: fn() -> String,
    /// Returns the named asset that the web build fetches on demand, or `None` until it has arrived.
    pub asset: fn(&str) -> Option<&'static [u8]>,
}

impl Host {
    /// Returns a random seed of at most six digits.
    pub fn generate_seed(&self) -> u64 {
        (self.random)() % 1_000_000
    }

    /// Returns a random game id.
    pub fn generate_id(&self) -> GameId {
        GameId((self.random)())
    }

    /// Returns the current local date in days since 1970-01-01.
    pub fn local_day(&self) -> u32 {
        let now = (self.now)();
        let seconds = (now / 1000).saturating_add_signed((self.utc_offset)(now).into());
        (seconds / SECONDS_PER_DAY) as u32
    }

    /// Formats `unix_millis` in local time, as `2027-01-02 09:30`, or as a dash if it is unknown.
    pub fn format_local_time(&self, unix_millis: u64) -> String {
        let Some(timestamp) = to_timestamp(unix_millis) else {
            return "–".into();
        };
        let offset = Offset::from_seconds((self.utc_offset)(unix_millis)).unwrap_or(Offset::UTC);
        let time = offset.to_datetime(timestamp);
        format!(
            "{}-{:02}-{:02} {:02}:{:02}",
            time.year(),
            time.month(),
            time.day(),
            time.hour(),
            time.minute()
        )
    }
}

/// Converts `unix_millis`. Returns `None` if it is out of range or 0, which files use for unknown.
pub fn to_timestamp(unix_millis: u64) -> Option<Timestamp> {
    if unix_millis == 0 {
        return None;
    }
    Timestamp::from_millisecond(unix_millis.try_into().ok()?).ok()
}
