//! Dates as they are shown.

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) fn local_time(time: Timestamp) -> String {
    time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
