#pragma once

namespace rally86 {

/// A day of the calendar.
struct Date {
    int year = 1988;
    int month = 5;
    int day = 1;

    friend bool operator==(Date, Date) = default;
};

} // namespace rally86
