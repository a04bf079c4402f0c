#!/bin/sh
# Makes WORK/initramfs.cpio. It holds every module, so that any system file runs on any kernel.
# The kernel unpacks all of an initramfs before it starts, so most of this one is in a file system
# of its own, usr.erofs, of which only what is used gets unpacked.
# Usage: make-initramfs.sh WORK LOGO_PROGRAM
set -euf
umask 022

work=$1
logo=$2
here=$(dirname "$0")
tree=$work/initramfs
packed=$work/initramfs-packed
libraries=$work/system/usr/lib/aarch64-linux-gnu

fill_usr() {
    install -D -t "$packed/usr/bin" "$work/extras/usr/sbin/fsck.fat" "$logo"
    install -D -t "$packed/usr/lib" "$libraries/libc.so.6" "$libraries/ld-linux-aarch64.so.1"
    mkdir -p "$packed/usr/share/coinop"
    cp -R "$here/../../assets/fonts" "$packed/usr/share/coinop"
    # shellcheck disable=SC2046 # one word a module
    "$here/copy-modules.sh" "$work/kernel" "$packed" $(sed 's/#.*//' "$here/modules.txt")
}

fill_top() {
    install -D -t "$tree/bin" "$work/extras/usr/bin/busybox"
    install -D -m 644 -t "$tree/etc" "$here/root/etc/group"
    ln -s usr/lib "$tree/lib"
    cp "$here/init.sh" "$tree/init"
    cp "$here/root/usr/libexec/coinop/card.sh" "$tree"
    # init loads this one apart from the rest.
    mkdir "$tree/etc/modprobe.d"
    echo "blacklist vc4" >"$tree/etc/modprobe.d/later.conf"
    find "$packed" \( -name erofs.ko -o -name loop.ko \) -exec cp {} "$tree" \;
    mkfs.erofs --quiet --all-root -zlz4hc -C65536 -x-1 "$tree/usr.erofs" "$packed/usr"
}

rm -rf "$tree" "$packed"
fill_usr
fill_top
(cd "$tree" && find . | sort | cpio --quiet --create --format=newc --owner=0:0) \
    >"$work/initramfs.cpio"
