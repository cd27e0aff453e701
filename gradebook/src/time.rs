//! Times as people read them, and the days that a report covers.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use hangmind_protocol::Text;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

const TO_THE_MINUTE: &str = "%Y-%m-%d %H:%M";

/// A minute on the clock of a time zone. It is shown as `2026-03-14 15:09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime(DateTime);

impl LocalTime {
    /// What the clock showed at `time`.
    pub fn of(time: Timestamp, zone: &TimeZone) -> Self {
        let local = zone.to_datetime(time);
        Self(local.date().at(local.hour(), local.minute(), 0, 0))
    }

    /// Its day.
    pub fn day(self) -> Date {
        self.0.date()
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime(TO_THE_MINUTE).fmt(f)
    }
}

impl FromStr for LocalTime {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        DateTime::strptime(TO_THE_MINUTE, text).map(Self)
    }
}

/// Days as they were typed, such as `2026-09-01`. Both belong to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Period {
    /// The first day, unless it has always been going on.
    pub from: Option<Text>,
    /// The last day, unless it still goes on.
    pub to: Option<Text>,
    /// How many of a class's latest lessons on those days are enough, unless all are wanted.
    pub most_lessons: Option<u32>,
}

/// A [`Period`] that has been understood. The default is all time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Days {
    first: Option<Date>,
    last: Option<Date>,
    /// As [`Period::most_lessons`].
    pub most_lessons: Option<u32>,
}

/// Why a [`Period`] gives no days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeriodError {
    /// This is no date.
    NotADate(Text),
    /// The first of these is after the second.
    Backwards(Date, Date),
}

impl Period {
    /// The days that it names.
    pub fn days(&self) -> Result<Days, PeriodError> {
        let first = self.from.as_ref().map(parse_day).transpose()?;
        let last = self.to.as_ref().map(parse_day).transpose()?;
        match (first, last) {
            (Some(first), Some(last)) if first > last => Err(PeriodError::Backwards(first, last)),
            _ => Ok(Days { first, last, most_lessons: self.most_lessons }),
        }
    }
}

pub(crate) fn parse_day(typed: &Text) -> Result<Date, PeriodError> {
    // Any other order of day and month would be a guess.
    match Date::strptime("%Y-%m-%d", typed.trim().replace(['/', '.'], "-")) {
        Ok(date) if date.year() > 999 => Ok(date),
        _ => Err(PeriodError::NotADate(typed.clone())),
    }
}

impl Days {
    /// Just that one.
    pub fn on(day: Date) -> Self {
        Self { first: Some(day), last: Some(day), most_lessons: None }
    }

    /// Whether `day` is one of them.
    pub fn has(self, day: Date) -> bool {
        (self.first.unwrap_or(Date::MIN)..=self.last.unwrap_or(Date::MAX)).contains(&day)
    }

    /// From the midnight before the first to the one after the last.
    pub fn times(self, zone: &TimeZone) -> Range<Timestamp> {
        // Only the last days of the year 9999 have no timestamp.
        let midnight =
            |day: Date| day.to_zoned(zone.clone()).map_or(Timestamp::MAX, |it| it.timestamp());
        let day_after = self.last.and_then(|last| last.tomorrow().ok());
        self.first.map_or(Timestamp::MIN, midnight)..day_after.map_or(Timestamp::MAX, midnight)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(from: &str, to: &str) -> Result<Days, PeriodError> {
        Period { from: Some(from.into()), to: Some(to.into()), most_lessons: None }.days()
    }

    #[test]
    fn a_period_holds_both_of_its_days_whole_by_the_local_clock() {
        let zone = TimeZone::fixed(jiff::tz::offset(9));
        let times = days("2026-09-01", "2026/9/2").unwrap().times(&zone);
        assert_eq!(times.start.to_string(), "2026-08-31T15:00:00Z");
        assert_eq!(LocalTime::of(times.end, &zone).to_string(), "2026-09-03 00:00");
        let endless = days("2026-09-01", "9999-12-31").unwrap().times(&zone);
        assert_eq!(endless.end, Timestamp::MAX);
    }

    #[test]
    fn a_day_before_its_year_and_a_backward_period_are_refused() {
        assert_eq!(days("01-09-26", "2026-09-02"), Err(PeriodError::NotADate("01-09-26".into())));
        assert!(matches!(days("2026-09-02", "2026-09-01"), Err(PeriodError::Backwards(..))));
    }
}
