#pragma once

#include "games/racing/mods/install_offer.hpp"

namespace rally86 {

/// A zip in a tracks folder whose pack or track is not installed as it is.
struct WaitingZip {
    Mod mod;
    /// Nothing if the zip cannot be used.
    std::optional<Destination> destination = {};
};

using SharedZip = std::shared_ptr<const WaitingZip>;

/// Reads the zips of the tracks folders for a list that shows them.
class WaitingZips {
public:
    /// Reads one zip that is new or has changed, and returns whether there was one.
    bool read_next(const Context& context);
    /// Those that have been read. A broken zip is left out if it lies beside its unpacked folder.
    std::vector<SharedZip> waiting(const Context& context) const;

private:
    std::map<SharedEntry, Mod> mods_;
};

/// Offers to install a zip, which then goes to the backups if it lay in the player's own tracks.
void offer_zip(const WaitingZip& zip, Context& context, InstallListener on_installed);

/// The zip's name, and "Install" or "Update" on the right.
void draw_zip_row(Canvas& canvas, Rect row, const WaitingZip& zip, Style style,
                  const Context& context);
/// What the zip holds, or the reason why it cannot be used.
void draw_zip_card(Canvas& canvas, Rect area, const WaitingZip& zip, const Context& context);
Message advice_on(const WaitingZip& zip);

} // namespace rally86
