#pragma once

#include <pthread.h>

namespace estafette {

/// This thread's one value of that type, which goes when the thread does. It is for a `thread_local` that has a
/// destructor: MinGW frees such a variable before it destroys it.
template <class Kept>
[[nodiscard]] Kept& perThread() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* gone) { delete static_cast<Kept*>(gone); });
        return made;
    }();
    thread_local Kept* kept = nullptr;
    if (kept == nullptr) {
        kept = new Kept;
        pthread_setspecific(key, kept);
    }
    return *kept;
}

}  // namespace estafette
