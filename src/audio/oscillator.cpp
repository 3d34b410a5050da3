#include "audio/oscillator.hpp"

#include <cmath>
#include <numbers>

namespace rally86 {

namespace {

Waveform square_up_to(std::size_t last_harmonic) {
    std::vector<double> harmonics(last_harmonic);
    for (std::size_t number = 1; number <= last_harmonic; number += 2) {
        harmonics[number - 1] = 4 / (std::numbers::pi * static_cast<double>(number));
    }
    return Waveform{harmonics};
}

} // namespace

double hertz_of(int pitch) {
    return 440 * std::exp2((pitch - 69) / 12.0);
}

Waveform::Waveform(const std::vector<double>& harmonics) {
    std::array<double, table_size> sine{};
    for (std::size_t index = 0; index < table_size; ++index) {
        sine[index] = std::sin(2 * std::numbers::pi * static_cast<double>(index) / table_size);
    }
    for (std::size_t number = 1; number <= harmonics.size(); ++number) {
        for (std::size_t index = 0; index < table_.size(); ++index) {
            table_[index] += harmonics[number - 1] * sine[index * number % table_size];
        }
    }
}

const Waveform& sine_wave() {
    static const Waveform sine{{1.0}};
    return sine;
}

const Waveform& square_wave(double highest_hertz) {
    constexpr double top_hertz = 12'000;
    // There is a table for each octave, from the richest down to a plain sine.
    static constexpr auto last_harmonics = std::to_array<std::size_t>({63, 31, 15, 7, 3, 1});
    static const std::vector<Waveform> squares = [] {
        std::vector<Waveform> tables;
        tables.reserve(last_harmonics.size());
        for (const std::size_t last : last_harmonics) {
            tables.push_back(square_up_to(last));
        }
        return tables;
    }();
    for (std::size_t index = 0; index < squares.size(); ++index) {
        if (static_cast<double>(last_harmonics[index]) * highest_hertz <= top_hertz) {
            return squares[index];
        }
    }
    return squares.back();
}

} // namespace rally86
