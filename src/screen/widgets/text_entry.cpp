#include "screen/widgets/text_entry.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {
enum class EntryCommand : std::uint8_t { space, shift, erase, done };
} // namespace
template <>
inline constexpr auto names_of<EntryCommand> = names("space", "shift", "erase", "done");

namespace {

constexpr std::array<std::u32string_view, 4> board{U"ABCDEFGHIJKLMNOPQRST", U"UVWXYZ0123456789-.:!",
                                                   U"АБВГДЕЁЖЗИЙКЛМНОПРСТ",
                                                   U"УФХЦЧШЩЪЫЬЭЮЯ$&?+()/"};
constexpr int columns = count_of(board[0]);
constexpr int command_row = count_of(board);

constexpr int command_columns = columns / count_of(all_of<EntryCommand>());

constexpr Rect box = whole_screen.centred({columns * 3 + 4, command_row + 8});

EntryCommand command_at(Point key) {
    return static_cast<EntryCommand>(key.x / command_columns);
}

Rect key_area(Point key) {
    const int span = key.y == command_row ? command_columns : 1;
    return {box.x + 2 + key.x / span * span * 3, box.y + 5 + key.y + (key.y == command_row ? 1 : 0),
            span * 3, 1};
}

constexpr Rect all_keys{0, 0, columns, command_row + 1};

} // namespace

TextEntry::TextEntry(Context& context, Request request)
    : Screen(context, {.overlay = true, .typing = true}), request_(std::move(request)),
      letters_(decode(printable(request_.initial))), untouched_(!request_.is_a_draft) {}

Shortcuts TextEntry::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.letter", [this](Point step) {
        const int stride = cursor_.y == command_row ? command_columns : 1;
        cursor_ = wrap(cursor_ + Point{step.x * stride, step.y}, all_keys.size());
    });
    table.push_back({{Key::tab, Key::gamepad_south}, "keys.pick", [this] { pick_letter(); }});
    table.push_back(
        repeating_shortcut({Key::backspace, Key::gamepad_west}, "keys.erase", [this] { erase(); }));
    const Chord shift_insert{Key::insert, {.shift = true}};
    table.push_back(
        {{ctrl(Key::v), shift_insert}, "keys.paste", [this] { paste(); }, Listed::in_help});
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
    for (const Point key : all_keys) {
        if (mouse.action == MouseAction::left_down && key_area(key).contains(mouse.cell)) {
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

void TextEntry::paste() {
    const std::string pasted = context().clipboard.read();
    const std::vector<std::string_view> lines = split_lines(trim(pasted));
    const std::u32string line = decode(printable(lines.empty() ? "" : lines.front()));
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
        type(letter_at(cursor_));
        return;
    }
    switch (command_at(cursor_)) {
    case EntryCommand::space: type(U' '); break;
    case EntryCommand::shift: capitals_ = !capitals_; break;
    case EntryCommand::erase: erase(); break;
    case EntryCommand::done: finish(); break;
    }
}

void TextEntry::finish() {
    context().play(Cue::choose);
    close();
    request_.done(typed());
}

char32_t TextEntry::letter_at(Point key) const {
    const char32_t letter = item(item(board, key.y), key.x);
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

    for (const Point key : all_keys) {
        const Rect area = key_area(key);
        const bool selected = area == key_area(cursor_);
        canvas.fill(area, selected ? Colour::accent : Colour::panel);
        canvas.write(area,
                     key.y == command_row ? text(message_for("entry", command_at(key)))
                                          : encode(letter_at(key)),
                     {selected ? Colour::background : Colour::dim}, Align::centre);
    }
}

} // namespace rally86
