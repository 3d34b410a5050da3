#include "games/racing/mods/waiting_zips.hpp"

#include "core/text.hpp"
#include "games/racing/maps/pack_card.hpp"
#include "race/setup/speed.hpp"

namespace rally86 {

bool WaitingZips::read_next(const Context& context) {
    const std::vector<SharedEntry>& zips = context.tracks.zips();
    const auto unread =
        std::ranges::find_if(zips, [this](const SharedEntry& zip) { return !mods_.contains(zip); });
    if (unread == zips.end()) {
        return false;
    }
    std::erase_if(mods_, [&zips](const auto& read) { return !contains(zips, read.first); });
    mods_.emplace(*unread, read_mod((*unread)->path(), context));
    return true;
}

std::vector<SharedZip> WaitingZips::waiting(const Context& context) const {
    std::vector<SharedZip> zips;
    for (const SharedEntry& entry : context.tracks.zips()) {
        const auto found = mods_.find(entry);
        if (found == mods_.end()) {
            continue;
        }
        const Mod& mod = found->second;
        const auto destination =
            mod.usable() ? std::optional{destination_of(mod, context)} : std::nullopt;
        if (destination ? destination->finds != Destination::Finds::same_files
                        : !is_unpacked(mod.source)) {
            zips.push_back(std::make_shared<const WaitingZip>(WaitingZip{mod, destination}));
        }
    }
    return zips;
}

void offer_zip(const WaitingZip& zip, Context& context, InstallListener on_installed) {
    context.play(zip.destination ? Cue::choose : Cue::refuse);
    if (!zip.destination) {
        return;
    }
    // Left where it is, the zip would be offered again as soon as a later version is installed.
    const auto put_away = [file = zip.mod.source, &context,
                           on_installed = std::move(on_installed)](const Path& place) {
        if (lies_in(file, place.parent_path()) && file_exists(file)) {
            move_to_backups(file, context);
            context.tracks.refresh();
        }
        on_installed(place);
    };
    context.open(install_offer(zip.mod, context, put_away));
}

void draw_zip_row(Canvas& canvas, Rect row, const WaitingZip& zip, Style style,
                  const Context& context) {
    const std::string action =
        zip.destination ? shorten(context.text(action_at(*zip.destination)), row.width / 2) : "×";
    canvas.write(row, shorten(shown(zip.mod.source.filename()), row.width - width_of(action) - 1),
                 style);
    const Colour mark = zip.destination ? Colour::good : Colour::danger;
    canvas.write(row, action, {style.ink == Colour::text ? mark : style.ink}, Align::right);
}

void draw_zip_card(Canvas& canvas, Rect area, const WaitingZip& zip, const Context& context) {
    const Mod& mod = zip.mod;
    const std::string title = title_of(mod, context.settings.language);
    if (mod.track) {
        draw_map_card(canvas, area, {mod.track, {}, mod.track->draft, title}, default_speed,
                      context);
    } else {
        draw_pack_card(canvas, area,
                       mod.pack.value_or(Pack{.title = title, .problems = mod.problems}), context);
    }
}

Message advice_on(const WaitingZip& zip) {
    return Message{zip.destination ? action_at(*zip.destination).text() + ".note"
                                   : "install.broken_zip"};
}

} // namespace rally86
