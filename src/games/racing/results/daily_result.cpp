#include "games/racing/results/daily_result.hpp"

#include "core/text.hpp"
#include "games/racing/storage/race_records.hpp"
#include "screen/widgets/trophy.hpp"

namespace rally86 {

namespace {

Message result_line(const RaceSetup& setup, Ticks time) {
    const Message line{"daily.line", setup.track->draft.name, time_text(time)};
    const std::optional<Medal> medal = medal_for(time, medal_times(setup));
    return medal ? Message{"daily.line_with_medal", line, encode(sign_of(*medal)),
                           message_for("medal", *medal)}
                 : line;
}

} // namespace

void copy_result(const RaceSetup& setup, Context& context) {
    const std::vector<Record> records = load_records(context.store, record_table(setup).value());
    if (records.empty()) {
        context.notices.show_now(Message{"daily.no_result"});
        return;
    }
    const Message line = result_line(setup, records.front().value);
    context.clipboard.write(context.text(line));
    context.notices.show_now(Message{"daily.copied", line});
}

MenuItem copy_result_item(const RaceSetup& setup, Context& context) {
    return {.label = Message{"daily.copy"},
            .choose = [setup, &context] { copy_result(setup, context); },
            .description = Message{"daily.copy.note"}};
}

} // namespace rally86
