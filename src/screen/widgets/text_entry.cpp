#include "screen/widgets/text_entry.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {
enum class EntryCommand : std::uint8_t { space, shift, erase, done, letters };
} // namespace
template <>
inline constexpr auto names_of<EntryCommand> = names("space", "shift", "erase", "done", "letters");

namespace {

constexpr int command_row = 4;
constexpr Rect box = whole_screen.centred({64, command_row + 8});

/// Four rows of letters, and under them a row of commands.
struct EntryBoard {
    std::array<std::u32string_view, command_row> rows;
    std::vector<EntryCommand> commands;
    int key_width = 0;

    Rect keys() const { return {0, 0, count_of(rows[0]), command_row + 1}; }
    int command_columns() const { return keys().width / count_of(commands); }
    EntryCommand command_at(Point key) const { return item(commands, key.x / command_columns()); }

    Rect key_area(Point key) const {
        const int span = key.y == command_row ? command_columns() : 1;
        const int left = box.x + (box.width - keys().width * key_width) / 2;
        return {left + key.x / span * span * key_width,
                box.y + 5 + key.y + (key.y == command_row ? 1 : 0), span * key_width, 1};
    }
};

const EntryBoard& layout_of(TextEntry::Board board) {
    using enum EntryCommand;
    static const EntryBoard for_text{{U"ABCDEFGHIJKLMNOPQRST", U"UVWXYZ0123456789-.:!",
                                      U"АБВГДЕЁЖЗИЙКЛМНОПРСТ", U"УФХЦЧШЩЪЫЬЭЮЯ$&?+()/"},
                                     {space, shift, erase, done},
                                     3};
    static const EntryBoard for_address{
        {U"123", U"456", U"789", U".0:"}, {letters, erase, done}, 9};
    return board == TextEntry::Board::letters ? for_text : for_address;
}

/// True if an address ends in one of its first three numbers, and another digit would make that too
/// large.
bool needs_dot(std::u32string_view address) {
    constexpr int largest_number = 255;
    int number = 0;
    int digits = 0;
    for (const char32_t sign : address) {
        if (sign != U'.' && (sign < U'0' || sign > U'9')) {
            return false;
        }
        number = sign == U'.' ? 0 : std::min(10 * number + static_cast<int>(sign - U'0'), 999);
        digits = sign == U'.' ? 0 : digits + 1;
    }
    return std::ranges::count(address, U'.') < 3 && digits > 0 &&
           (number == 0 || 10 * number > largest_number);
}

} // namespace

TextEntry::TextEntry(Context& context, Request request)
    : Screen(context, {.overlay = true, .typing = true}), request_(std::move(request)),
      letters_(decode(printable(request_.initial))), untouched_(!request_.is_a_draft),
      board_(request_.board), cursor_(board_ == Board::address ? Point{1, 1} : Point{}) {}

Shortcuts TextEntry::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.letter", [this](Point step) {
        const int stride = cursor_.y == command_row ? layout_of(board_).command_columns() : 1;
        cursor_ = wrap(cursor_ + Point{step.x * stride, step.y}, layout_of(board_).keys().size());
    });
    table.push_back({{Key::tab, Key::gamepad_south}, "keys.pick", [this] { pick_letter(); }});
    table.push_back(
        repeating_shortcut({Key::backspace, Key::gamepad_west}, "keys.erase", [this] { erase(); }));
    if (board_ == Board::address) {
        table.push_back(
            {{Key::del, Key::left_shoulder}, "keys.erase_all", [this] { set_text(""); }});
    }
    table.push_back({paste_keys(), "keys.paste", [this] { paste(); }, Listed::in_help});
    table.push_back(
        {{Key::enter, Key::numpad_enter, Key::gamepad_start}, "keys.done", [this] { finish(); }});
    Shortcut cancel = back_shortcut();
    cancel.run = [this, back = cancel.run] {
        report_change(request_.initial);
        back();
    };
    table.push_back(cancel);
    return table;
}

bool TextEntry::take(const Press& press) {
    if (press.typed != 0) {
        type(press.typed);
    }
    return press.typed != 0;
}

void TextEntry::point(const MouseSignal& mouse) {
    for (const Point key : layout_of(board_).keys()) {
        if (mouse.action == MouseAction::left_down &&
            layout_of(board_).key_area(key).contains(mouse.cell)) {
            cursor_ = key;
            pick_letter();
            break;
        }
    }
}

void TextEntry::type(char32_t letter) {
    if (std::exchange(untouched_, false)) {
        letters_.clear();
    }
    const bool room = count_of(letters_) < request_.longest;
    letters_.append(room ? 1 : 0, letter);
    context().play(room ? Cue::move : Cue::refuse);
    report_change(typed());
}

std::u32string pasted_line(const Clipboard& clipboard) {
    const std::string pasted = clipboard.read();
    const std::vector<std::string_view> lines = split_lines(trim(pasted));
    return decode(printable(lines.empty() ? "" : lines.front()));
}

void TextEntry::paste() {
    const std::u32string line = pasted_line(context().clipboard);
    if (line.empty()) {
        context().play(Cue::refuse);
        return;
    }
    set_text(encode(untouched_ ? line : letters_ + line));
}

std::optional<TextField> TextEntry::text_field() const {
    return TextField{encode(letters_), request_.longest};
}

void TextEntry::set_text(std::string_view text) {
    untouched_ = false;
    letters_ = decode(printable(text)).substr(0, static_cast<std::size_t>(request_.longest));
    context().play(Cue::move);
    report_change(typed());
}

void TextEntry::erase() {
    untouched_ = false;
    if (!letters_.empty()) {
        letters_.pop_back();
    }
    report_change(typed());
}

void TextEntry::report_change(const std::string& text) const {
    if (request_.changed) {
        request_.changed(text);
    }
}

std::string TextEntry::typed() const {
    return std::string{trim(encode(letters_))};
}

void TextEntry::pick_letter() {
    if (cursor_.y != command_row) {
        board_ == Board::address ? pick_for_address(letter_at(cursor_)) : type(letter_at(cursor_));
        return;
    }
    switch (layout_of(board_).command_at(cursor_)) {
    case EntryCommand::space: type(U' '); break;
    case EntryCommand::shift: capitals_ = !capitals_; break;
    case EntryCommand::erase: erase(); break;
    case EntryCommand::done: finish(); break;
    case EntryCommand::letters:
        board_ = Board::letters;
        cursor_ = {};
        capitals_ = false;
        break;
    }
}

void TextEntry::pick_for_address(char32_t sign) {
    if (sign != U'.' || !letters_.ends_with(U'.')) {
        type(sign);
    }
    if (needs_dot(letters_)) {
        type(U'.');
    }
}

void TextEntry::finish() {
    context().play(Cue::choose);
    close();
    request_.done(typed());
}

char32_t TextEntry::letter_at(Point key) const {
    const char32_t letter = item(item(layout_of(board_).rows, key.y), key.x);
    return capitals_ ? letter : to_lower(letter);
}

void TextEntry::draw(Canvas& canvas) const {
    canvas.panel(box, text(request_.title));
    const Rect field = box.row(2).centred({std::min(request_.longest + 1, box.width - 6), 1});
    const std::size_t hidden =
        letters_.size() - std::min(letters_.size(), static_cast<std::size_t>(field.width - 1));
    canvas.fill(field.inset(-1, 0), Colour::background);
    const Point end = canvas.write(field, encode(letters_.substr(hidden)),
                                   untouched_ ? lit(Colour::dim) : Style{});
    canvas.put(end, U'_', {Colour::accent});

    for (const Point key : layout_of(board_).keys()) {
        const Rect area = layout_of(board_).key_area(key);
        const bool selected = area == layout_of(board_).key_area(cursor_);
        canvas.fill(area, selected ? Colour::accent : Colour::panel);
        canvas.write(area,
                     key.y == command_row
                         ? text(message_for("entry", layout_of(board_).command_at(key)))
                         : encode(letter_at(key)),
                     {selected ? Colour::background : Colour::dim}, Align::centre);
    }
}

} // namespace rally86
