#include "screen/widgets/new_record.hpp"

#include "core/text.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

std::string holder_of(const Record& record, const Context& context) {
    for (const Seat seat : all_seats) {
        // The first release stored a default name in whichever language was in use.
        for (const Language& language : built_in_languages()) {
            if (record.name == translate(default_name(seat), language)) {
                return shorten(context.text(default_name(seat)), longest_name);
            }
        }
    }
    return printable(shorten(record.name, longest_name));
}

std::optional<NewRecord> enter_record(Context& context, const RecordTable& table, Seat seat,
                                      int value, const std::optional<NewRecord>& earlier) {
    const std::string& name = context.settings.names[seat];
    const Record record{name.empty() ? translate(default_name(seat), english()) : name, value};
    const auto place = add_record(context.store, table, record,
                                  earlier ? std::optional{earlier->record} : std::nullopt);
    return place ? std::optional{NewRecord{table, record, seat, *place}} : std::nullopt;
}

void sign_record(Context& context, NewRecord& entered, Callback then) {
    const auto sign = [&context, &entered, after = std::move(then)](const std::string& name) {
        if (!name.empty() && name != holder_of(entered.record, context)) {
            rename_record(context.store, entered.table, entered.record, name);
            entered.record.name = context.settings.names[entered.seat] = name;
        }
        after();
    };
    context.open(std::make_shared<TextEntry>(
        context, TextEntry::Request{Message{"record.sign", entered.place},
                                    holder_of(entered.record, context), longest_name, sign}));
}

MenuItem name_item(Context& context, Seat seat, const Message& label) {
    const auto rename = [&context, seat](const std::string& name) {
        context.settings.names[seat] = name;
    };
    const TextEntry::Request request{label, context.player_name(seat), longest_name, rename};
    return {.label = label,
            .choose = [&context,
                       request] { context.open(std::make_shared<TextEntry>(context, request)); },
            .value = Message::literal(request.initial),
            .description = Message{"options.name.note"}};
}

void draw_records(Canvas& canvas, Rect area, const std::vector<Record>& records,
                  const Context& context, const std::function<std::string(int)>& value_text) {
    for (int index = 0; index < std::min(records_in_a_table, area.height); ++index) {
        const Rect row = area.row(index);
        const Style style{index == 0 ? Colour::accent : Colour::text};
        canvas.write(Rect{row.x, row.y, 3, 1}, std::to_string(index + 1), {Colour::dim},
                     Align::right);
        if (index < count_of(records)) {
            canvas.write(row.corner() + Point{5, 0}, holder_of(item(records, index), context),
                         style);
            canvas.write(row, value_text(item(records, index).value), style, Align::right);
        } else {
            canvas.put(row.corner() + Point{5, 0}, U'·', {Colour::dim});
        }
    }
}

} // namespace rally86
