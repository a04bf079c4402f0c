#!/bin/sh
# Gathers the files that an update puts on the FAT partition. They are in no folder, because some
# file managers replace a folder where others merge it.
#   system-SUM.erofs        a system, named by the start of its SHA-256; it runs on any kernel
#   linux-SUM-*             a kernel set: the kernel, initramfs, device trees and overlays
#   system.txt, config.txt  name the system and the kernel set that are wanted
#   tries.txt               how often the wanted system has been tried
#   checksums.txt           these files, for `sha256sum -c`, and on its last line the release
# The card itself adds fallback.txt and fallback-kernel.txt, which name the last system and kernel
# set to reach attract mode.
# Usage: make-update.sh WORK FOLDER
set -eu

work=$1
update=$2
here=$(dirname "$0")
version=$(sed -n 's/.*COINOP_VERSION "\(.*\)"/\1/p' "$here/../../src/base/version.h")
sector_bytes=512

add_firmware() {
    for file in bootcode.bin start.elf fixup.dat start4.elf fixup4.dat; do
        cp "$work/extras/usr/lib/raspi-firmware/$file" "$update"
    done
}

# config.txt always fills one sector exactly, so that one write to the card replaces it.
add_kernel_set() {
    name=$(cat "$work/kernel-set.name")
    for path in "$work"/kernel-set/*; do
        cp "$path" "$update/$name${path##*/}"
    done
    { sed "s/@KERNEL@/$name/" "$here/boot/config.txt" && yes ''; } |
        head -c $sector_bytes >"$update/config.txt"
}

add_notices() {
    cp "$here/boot/README.txt" "$update"
    { printf 'coinop\t%s\n' "$version" && sort -u "$work"/*.manifest; } >"$update/manifest.txt"
    cp "$here/../debian/copyright" "$update/licences.txt"
    (cd "$work" && tail -v -n +1 system/usr/share/doc/*/copyright kernel/usr/share/doc/*/copyright \
        extras/usr/share/doc/*/copyright system/usr/share/common-licenses/*) \
        >>"$update/licences.txt"
}

add_system() {
    name=system-$(sha256sum "$work/system.erofs" | cut -c 1-16).erofs
    cp "$work/system.erofs" "$update/$name"
    # FAT keeps only even seconds, and the new card notes this date.
    touch --date "@$(($(date +%s) / 2 * 2))" "$update/$name"
    # Copying an update again gives it fresh tries.
    echo "$name 0" >"$update/tries.txt"
    echo "$name" >"$update/system.txt"
}

# The title comes last, so that a list that was cut short has none.
add_checksums() {
    sums=$(cd "$update" && sha256sum -- *)
    printf '%s\n# Coinop %s (%s)\n' "$sums" "$version" "$(date -u +%F)" >"$update/checksums.txt"
}

rm -rf "$update"
mkdir -p "$update"
add_firmware
add_kernel_set
add_notices
add_system
add_checksums
