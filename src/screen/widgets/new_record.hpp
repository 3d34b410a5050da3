#pragma once

#include "files/store/records.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// A record that has just been set. It is saved at once under the seat's last name, so that nobody
/// has to stop and type, and can be signed afterwards.
struct NewRecord {
    RecordTable table;
    Record record;
    Seat seat = Seat::first;
    int place = 1;
};

/// The name on a record. A seat's default name is stored in English, and translated here.
std::string holder_of(const Record& record, const Context& context);

/// Enters a result, if it is good enough for its table, in place of the same game's earlier one.
std::optional<NewRecord> enter_record(Context& context, const RecordTable& table, Seat seat,
                                      int value, const std::optional<NewRecord>& earlier = {});

/// Asks for a name, and puts it on the record, which must outlive the question, and on the seat.
void sign_record(Context& context, NewRecord& entered, Callback then = [] {});

/// The item that changes the name that a seat's records are signed with.
MenuItem name_item(Context& context, Seat seat, const Message& label);

/// Draws a table's places, names and values, a row each.
void draw_records(Canvas& canvas, Rect area, const std::vector<Record>& records,
                  const Context& context, const std::function<std::string(int)>& value_text);

} // namespace rally86
