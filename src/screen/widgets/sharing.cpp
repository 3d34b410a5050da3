#include "screen/widgets/sharing.hpp"

#include "core/text.hpp"
#include "files/file_name.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

MenuItems sharing_items(const TrackDraft& draft, Context& context) {
    if (!context.file_exchange) {
        return {};
    }
    const FileExchange& exchange = *context.file_exchange;
    const auto copy_link = [&exchange, &context, draft] {
        if (const Problems problems = check_track(draft).problems;
            first_error(problems) != nullptr) {
            context.refuse("share.broken", first_error(problems)->in_full());
        } else {
            exchange.copy_link(track_text(draft));
        }
    };
    const auto download = [&exchange, draft] {
        exchange.download(file_name_for(draft.name), track_text(draft) + '\n');
    };
    return {{Message{"share.link"}, copy_link}, {Message{"share.download"}, download}};
}

void draw_note(Canvas& canvas, std::string_view key, const Context& context) {
    canvas.write_lines({2, 26, screen_size.width - 4, 2}, context.text(context.fitting_key(key)),
                       {Colour::dim}, Align::centre);
}

Help help_with_folder(std::string_view topic, const Path& folder, const Context& context) {
    Help help{topic};
    if (!context.file_exchange) {
        help.legend = [path = shown(folder)](Canvas& canvas, Rect area) {
            canvas.write_lines(area, shorten(path, 3 * area.width / 2), {Colour::good});
        };
    }
    return help;
}

void draw_file_places(Canvas& canvas, int row, std::string_view topic,
                      const std::vector<Path>& paths, const Context& context) {
    constexpr int width = screen_size.width - 4;
    Rect area{2, row, width, 2};
    if (context.file_exchange) {
        canvas.write_lines(area, context.text(context.fitting_key(topic)), {Colour::dim});
        return;
    }
    canvas.write(area.row(0), context.text(topic), {Colour::dim});
    ++area.y;
    for (const Path& path : paths) {
        canvas.write_lines(area, shorten(shown(path), 3 * width / 2), {Colour::dim});
        area.y += area.height;
    }
}

} // namespace rally86
