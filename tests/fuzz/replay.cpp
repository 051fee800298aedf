// Runs a fuzz target without libFuzzer: on the inputs in a folder, then on seeded random ones.
#include <filesystem>
#include <string>

#include "../support/files.hpp"
#include "../support/random.hpp"
#include "fuzz.hpp"

int main(int argc, char** argv) try {
    const auto run = [](const std::string& input) {
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    };
    for (int folder = 1; folder < argc; ++folder) {
        for (const auto& file : std::filesystem::directory_iterator{argv[folder]}) {
            run(test::contents_of(file.path()));
        }
    }
    test::random random{14};
    for (int round = 0; round < 500; ++round) {
        std::string input(random.below(120), '\0');
        for (char& byte : input) byte = static_cast<char>(random.below(round % 2 == 0 ? 256 : 5));
        run(input);
    }
} catch (const std::exception& error) {
    expect(false, error.what());
}
