#include "games/racing/online/network_choices.hpp"

#include "files/store/table.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

std::optional<Address> address_in(const Json* value) {
    try {
        return value != nullptr && value->is_string()
                   ? std::optional{parse_address(value->get<std::string>())}
                   : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void remember_key(Store& store, const std::string& key, const Json& value) {
    store.update(network_choices_path(store), [&](Json& document) { document[key] = value; });
}

} // namespace

Path network_choices_path(const Store& store) {
    return store.folders().config / "network.json";
}

NetworkChoices load_network_choices(Store& store) {
    NetworkChoices kept;
    read_options(store, network_choices_path(store), [&kept](const Fields& fields) {
        if (const Event event = fields.keyword("hosted", kept.hosted);
            contains(hosted_events, event)) {
            kept.hosted = event;
        }
        kept.people = fields.number("people", {1, most_people_at_a_guest}, kept.people);
        kept.has_asked_names = fields.flag("asked_names", false);

        const Json* addresses = fields.find("addresses");
        for (const Json& entry : addresses != nullptr ? *addresses : Json::array()) {
            const std::optional<Address> address = address_in(&entry);
            if (!address) {
                fields.reject("addresses", Message{"wanted.addresses"});
            } else if (count_of(kept.addresses) < NetworkChoices::most_addresses) {
                kept.addresses.push_back(*address);
            }
        }
    });
    return kept;
}

void remember_hosted(Store& store, Event event) {
    remember_key(store, "hosted", name_of(event));
}

void remember_people(Store& store, int people) {
    remember_key(store, "people", people);
}

void remember_names_asked(Store& store) {
    remember_key(store, "asked_names", true);
}

void remember_address(Store& store, const Address& address) {
    Json list = Json::array({address_text(address)});
    for (const Address& older : load_network_choices(store).addresses) {
        if (older != address && count_of(list) < NetworkChoices::most_addresses) {
            list.push_back(address_text(older));
        }
    }
    remember_key(store, "addresses", list);
}

} // namespace rally86
