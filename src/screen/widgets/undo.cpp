#include "screen/widgets/undo.hpp"

namespace rally86 {

namespace {

Callback with_sound(Context& context, const HistoryStepper& step, HistoryStep which) {
    return [&context, step, which] { context.play(step(which) ? Cue::back : Cue::refuse); };
}

} // namespace

void add_undo_keys(Shortcuts& table, Context& context, const HistoryStepper& step) {
    table.push_back(repeating_shortcut({ctrl(Key::z), Key::left_shoulder}, "keys.undo",
                                       with_sound(context, step, HistoryStep::undo)));
    table.push_back(repeating_shortcut({ctrl(Key::y), ctrl_shift(Key::z)}, "keys.redo",
                                       with_sound(context, step, HistoryStep::redo)));
}

void add_undo_items(MenuItems& items, Context& context, const HistoryStepper& step) {
    items.push_back(set_apart(
        keyed_item("menu.undo", ctrl(Key::z), with_sound(context, step, HistoryStep::undo))));
    items.push_back(
        keyed_item("menu.redo", ctrl(Key::y), with_sound(context, step, HistoryStep::redo)));
}

} // namespace rally86
