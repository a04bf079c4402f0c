#!/bin/busybox sh
# shellcheck shell=sh
# The initramfs: finds the card, shows the logo, chooses a system file, and starts systemd there.
PATH=/bin:/usr/bin
most_tries=2
card_patience_tenths=300
fat32_state_offset=65
read_ahead_kib=256
display_devices='Cbrcm,bcm2[0-9]*-vc[0-9]'

/bin/busybox --install -s /bin
# shellcheck source=board/image/root/usr/libexec/coinop/card.sh
. /card.sh

# vc4 finishes at once only if its HDMI codec is there first.
load_display_driver() {
    ! grep -qs "$display_devices" /sys/bus/platform/devices/*/modalias ||
        modprobe -a snd_soc_hdmi_codec vc4
}

# As udev will, but the daemon does not wait for udev. Usage: hand_over GROUP DEVICE...
hand_over() {
    chgrp "$@" && shift && chmod g+rw "$@"
} 2>/dev/null

# It runs beside the rest of the boot, so that no fault of the screen's can hold that up. Once the
# daemon has a folder in /run, the screen is the daemon's.
show_logo() {
    load_display_driver
    hand_over video /dev/dri/card*
    [ -e /run/coinop ] || exec coinop-logo "$card/coinop.ini"
} >/dev/kmsg 2>&1

give_up() {
    load_display_driver
    report "$1"
    while :; do sleep 60; done
}

# Each driver that loads may uncover more devices: a bus, a hub, a disk.
load_drivers() {
    sort -u /sys/bus/*/devices/*/modalias | tr '\n' '\0' | xargs -0 modprobe -abq
}

was_left_writable() {
    [ $(($(od -An -tu1 -j $fat32_state_offset -N 1 "$fat") & 1)) = 1 ]
}

mount_card() {
    tenths=0
    until load_drivers; fat=$(findfs LABEL=COINOP 2>/dev/null); do
        tenths=$((tenths + 1))
        [ $tenths -lt $card_patience_tenths ] || give_up "No partition is labelled COINOP."
        sleep 0.1
    done
    # A power cut in mid-write can leave files that share clusters, or clusters that no file owns.
    ! was_left_writable || fsck.fat -a "$fat" >/dev/kmsg 2>&1
    mount -t vfat -o ro,nodev,nosuid,noexec,umask=022 "$fat" "$card" ||
        give_up "The COINOP partition cannot be mounted."
}

# A system file's name holds the start of its SHA-256, which takes longer than the rest of the boot.
is_whole() {
    is_proven "$1" && return
    [ -f "$card/$1" ] && [ "$1" = "system-$(sha256sum "$card/$1" | cut -c 1-16).erofs" ]
}

mount_system() {
    mount -t erofs -o loop,ro "$card/$1" /system && running=$1
}

# The fault may be the update's kernel.
restart_on_fallback_kernel() {
    proven=$(kernel_named_in fallback-kernel.txt)
    [ -n "$proven" ] && [ "$proven" != "$kernel" ] && [ -f "$card/${proven}kernel8.img" ] &&
        [ "$(kernel_named_in config.txt)" = "$kernel" ] &&
        config_for_kernel "$proven" | write_to_card config.txt && reboot -f
}

# The try is counted first, since an update that hangs cannot count its own.
try_update() {
    tries=$(sed -n "s/^$wanted \([0-9]\).*/\1/p" "$card/tries.txt" 2>/dev/null)
    if [ "${tries:-0}" -ge $most_tries ]; then
        restart_on_fallback_kernel
        refusal="The update $wanted did not reach the attract mode in $most_tries tries."
    elif ! is_whole "$wanted"; then
        refusal="The update $wanted is incomplete or damaged. Copy it to the card again."
    elif ! echo "$wanted $((${tries:-0} + 1))" | write_to_card tries.txt; then
        refusal="The update $wanted was not tried, because the card cannot be written."
    elif mount_system "$wanted"; then
        on_trial=yes
    else
        refusal="The update $wanted cannot be mounted."
    fi
}

fall_back() {
    for path in "$card/$fallback" "$card"/system-*.erofs; do
        is_whole "${path##*/}" && mount_system "${path##*/}" && return
        refusal=${refusal:-"The system $fallback is incomplete or damaged."}
    done
    give_up "No system file on the card is whole. Copy an update to it."
}

# By default a read drags in megabytes that the boot does not need, and all of it is cached twice,
# packed and unpacked. An older system has no losetup, and runs without.
tune_reading() {
    loop=$(sed -n 's|^/dev/\(loop[0-9]*\) /system .*|\1|p' /proc/mounts)
    echo $read_ahead_kib >"/sys/block/$loop/queue/read_ahead_kb"
    chroot /system /usr/sbin/losetup --direct-io=on "/dev/$loop"
}

start_system() {
    mkdir -p "${facts%/*}"
    cat >"$facts" <<END
kernel='$kernel'
running='$running'
fallback='$fallback'
on_trial='$on_trial'
refusal='$refusal'
data='${fat%1}2'
END
    hand_over gpio /dev/gpiochip*
    hand_over input /dev/input/event*
    # Nothing is moved or deleted, as switch_root would, since show_logo may still need it.
    for folder in /usr/lib/modules "$card" /run /dev /proc /sys; do
        mount -o bind "$folder" "/system$folder"
    done
    tune_reading
    cd /system && mount -o move . / && exec chroot . /usr/lib/systemd/systemd
}

mkdir -p /dev /proc /run /sys /system /usr "$card"
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t tmpfs -o mode=755,nodev,nosuid run /run
insmod /loop.ko max_loop=2
insmod /erofs.ko
mount -t erofs -o loop,ro /usr.erofs /usr
# The daemon's sandbox can admit only the kinds of device whose drivers are loaded.
modprobe -a vfat nls_ascii nls_cp437 evdev drm snd
mount_card
show_logo &

kernel=$(cat /kernel-set.name)
wanted=$(system_named_in system.txt)
fallback=$(system_named_in fallback.txt)
running='' on_trial='' refusal=''
if [ -z "$wanted" ]; then
    refusal="system.txt names no system file. Copy the update to the card again."
elif [ "$wanted" != "$fallback" ]; then
    try_update
fi
[ -n "$running" ] || fall_back
start_system
