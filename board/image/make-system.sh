#!/bin/sh
# Makes WORK/system.erofs, the read-only root: Debian cut down to what the cabinet runs.
# Usage: make-system.sh WORK COINOPD
set -eu
umask 022

work=$1
daemon=$2
here=$(dirname "$0")
top=$here/../..
root=$work/root
units=$root/usr/lib/systemd/system
fonts=usr/share/fonts/X11/misc

# Usage: keep_only FOLDER NAME...
keep_only() {
    folder=$1
    shift
    for path in "$folder"/*; do
        case " $* " in
        *" ${path##*/} "*) ;;
        *) rm -rf "$path" ;;
        esac
    done
}

# Usage: start_with TARGET UNIT...
start_with() {
    wants=$units/$1.wants
    shift
    mkdir -p "$wants"
    for unit in "$@"; do
        ln -s "../$unit" "$wants"
    done
}

cut_down() {
    programs=$(sed 's/#.*//' "$here/programs.txt" | xargs)
    keep_only "$root/usr/bin" "$programs"
    keep_only "$root/usr/sbin" "$programs"
    keep_only "$root/etc" mke2fs.conf os-release
    keep_only "$root/usr/share" alsa
    keep_only "$root/usr/lib/systemd" system systemd systemd-executor systemd-journald \
        systemd-shutdown systemd-udevd
    keep_only "$root/usr/lib/udev" rules.d
    keep_only "$root/usr/lib/udev/rules.d" 50-udev-default.rules 60-persistent-storage.rules \
        80-drivers.rules 99-systemd.rules
    keep_only "$root/usr/lib/tmpfiles.d" static-nodes-permissions.conf
    (cd "$root/usr/lib/aarch64-linux-gnu" && rm -rf gconv security libdb-* libstdc++* libssl.* \
        libgmp.* libbrotlienc.* engines-3 ossl-modules)
    # systemd reads every unit that another names, even if it is never started.
    keep_only "$units" "$(sed 's/#.*//' "$here/units.txt" | xargs)"
}

add_coinop() {
    install -D -t "$root/usr/bin" "$daemon"
    cp -R "$top/assets" "$root/usr/share/coinop"
    install -D -m 644 -t "$root/$fonts" "$work/extras/$fonts"/wenquanyi_9pt.pcf \
        "$work/extras/$fonts"/wenquanyi_12pt.pcf
    "$top/systemd/install.sh" "$root"
    # The card has its own coinop-data.service, which also mounts the partition.
    rm "$units/coinop-data.service" "$units/var-lib-coinop.mount"
    cp -R "$here/root/." "$root"
    : >"$root/etc/machine-id"
    mkdir -p "$root/boot/firmware" "$root/usr/lib/modules"
    # The initramfs has loaded what the daemon's unit asks this one for.
    ln -sf /dev/null "$units/modprobe@.service"
    ln -sf multi-user.target "$units/default.target"
    start_with sysinit.target systemd-journald.service systemd-udevd.service \
        systemd-udev-trigger.service
    start_with sockets.target systemd-udevd-control.socket systemd-udevd-kernel.socket
    start_with multi-user.target coinop.service
}

rm -rf "$root"
cp -a "$work/system" "$root"
cut_down
add_coinop
chmod -R a+rX,go-w,ug-s "$root"
mkfs.erofs --quiet --all-root -zlz4hc -C65536 -x-1 "$work/system.erofs" "$root"
