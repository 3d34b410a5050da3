#pragma once

#include "net/protocol/network.hpp"

#include <string_view>

namespace rally86 {

// A writer and a reader with the same functions, so that one description of a message serves both.
// Every number has a range and every text a limit.

class WireWriter {
public:
    /// Clamps the value to the range, and writes its offset in the range as a varint.
    void number(int value, Range range);
    void fixed64(std::uint64_t value);
    void bytes(std::string_view text, std::size_t longest);
    /// A text to be shown, in at most so many cells.
    void label(std::string_view text, int cells);
    /// A few bytes that are always the same.
    void magic(std::string_view text) { bytes_ += text; }
    /// Fills the message up to a size.
    void pad_to(std::size_t size) { bytes_.resize(std::max(size, bytes_.size())); }

    const Bytes& result() const { return bytes_; }

private:
    Bytes bytes_;
};

/// After a fault it reads each number as the least of its range, and `is_valid` is false.
class WireReader {
public:
    explicit WireReader(std::string_view message) : rest_(message), size_(message.size()) {}

    void number(int& value, Range range);
    void fixed64(std::uint64_t& value);
    void bytes(std::string& text, std::size_t longest);
    /// The text comes out safe to show.
    void label(std::string& text, int cells);
    void magic(std::string_view text);
    /// Skips the rest of a message, which must have at least this size.
    void pad_to(std::size_t size);

    /// True if the whole message has been read, with no fault.
    bool is_valid() const { return !failed_ && rest_.empty(); }

private:
    std::string_view take(std::size_t count);
    std::uint32_t next_byte();

    std::string_view rest_;
    std::size_t size_;
    bool failed_ = false;
};

} // namespace rally86
