#pragma once

#include "screen/screen.hpp"

namespace rally86 {

inline std::vector<Chord> paste_keys() {
    return {ctrl(Key::v), Chord{Key::insert, {.shift = true}}};
}

/// The printable characters of the clipboard's first line.
std::u32string pasted_line(const Clipboard& clipboard);

/// Asks for a line of text, which is typed, pasted, or picked letter by letter with a gamepad or
/// the mouse.
class TextEntry final : public Screen {
public:
    /// What there is to pick from. The board for an address is a phone's, and adds dots by itself.
    enum class Board : std::uint8_t { letters, address };

    struct Request {
        Message title;
        /// It is replaced by the first thing typed, unless it `is_a_draft`.
        std::string initial;
        int longest = longest_name;
        /// Gets the text, without spaces at its ends, once the box has closed.
        std::function<void(const std::string&)> done;
        /// If set, it gets the text at each change, and `initial` again if the box is cancelled. So
        /// what has been typed can be stored before the box closes.
        std::function<void(const std::string&)> changed = {};
        bool is_a_draft = false;
        Board board = Board::letters;
    };

    TextEntry(Context& context, Request request);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void draw(Canvas& canvas) const override;
    std::optional<TextField> text_field() const override;
    void set_text(std::string_view text) override;
    std::optional<Help> help() const override { return Help{"entry"}; }

private:
    void type(char32_t letter);
    /// Types the first line of the clipboard.
    void paste();
    void erase();
    void pick_letter();
    void pick_for_address(char32_t sign);
    void report_change(const std::string& text) const;
    std::string typed() const;
    void finish();
    char32_t letter_at(Point key) const;

    Request request_;
    std::u32string letters_;
    bool untouched_;
    Board board_;
    /// On the board, whose last row holds the commands.
    Point cursor_;
    bool capitals_ = true;
};

} // namespace rally86
