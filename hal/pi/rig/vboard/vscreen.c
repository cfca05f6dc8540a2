// SPDX-License-Identifier: GPL-2.0
/*
 * A make-believe HDMI port whose frames come at 60 Hz, which virtio-gpu's do not. It shows nothing, and
 * logs each frame that brings a new page. The rest is Linux's own DRM. It cannot be unloaded.
 */
#include <linux/hrtimer.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include <drm/drm_atomic_helper.h>
#include <drm/drm_drv.h>
#include <drm/drm_edid.h>
#include <drm/drm_fourcc.h>
#include <drm/drm_gem_framebuffer_helper.h>
#include <drm/drm_gem_shmem_helper.h>
#include <drm/drm_probe_helper.h>
#include <drm/drm_simple_kms_helper.h>
#include <drm/drm_vblank.h>

#include "vboard.h"

#define FRAME_NS 16666667
#define BLANK_NS (FRAME_NS / 1125 * 45)
#define CEA_1080P60 16

static struct drm_simple_display_pipe pipe;
static struct drm_connector connector;
static struct hrtimer blank_timer;
/* The flip that the next frame completes. The device's event_lock guards it. */
static struct drm_pending_vblank_event *pending;
static ktime_t frame_start;
/* The CPU time that the thread which asked for that flip had used by then, as of its last tick or sleep. */
static u64 flipper_cpu;

/* As on a Pi, the interrupt comes when the blank rows begin, and the stamp is that of the first row after them. */
static enum hrtimer_restart begin_blank(struct hrtimer *timer)
{
	struct drm_crtc *crtc = &pipe.crtc;

	hrtimer_forward_now(timer, FRAME_NS);
	frame_start = hrtimer_get_expires(timer) - FRAME_NS + BLANK_NS;
	drm_crtc_handle_vblank(crtc);
	spin_lock(&crtc->dev->event_lock);
	if (pending) {
		vb_log(frame_start, "frame cpu=%llu", flipper_cpu);
		drm_crtc_send_vblank_event(crtc, pending);
		drm_crtc_vblank_put(crtc);
		pending = NULL;
	}
	spin_unlock(&crtc->dev->event_lock);
	return HRTIMER_RESTART;
}

static bool get_stamp(struct drm_crtc *crtc, int *max_error, ktime_t *stamp, bool in_interrupt)
{
	*stamp = frame_start;
	return true;
}

static void enable(struct drm_simple_display_pipe *p, struct drm_crtc_state *crtc, struct drm_plane_state *plane)
{
	drm_crtc_vblank_on(&p->crtc);
}

static void disable(struct drm_simple_display_pipe *p)
{
	drm_crtc_vblank_off(&p->crtc);
}

static int check(struct drm_simple_display_pipe *p, struct drm_plane_state *plane, struct drm_crtc_state *crtc)
{
	flipper_cpu = current->se.sum_exec_runtime;
	return 0;
}

static void update(struct drm_simple_display_pipe *p, struct drm_plane_state *old)
{
	struct drm_crtc *crtc = &p->crtc;

	spin_lock_irq(&crtc->dev->event_lock);
	if (crtc->state->event && !drm_crtc_vblank_get(crtc))
		pending = crtc->state->event;
	else if (crtc->state->event)
		drm_crtc_send_vblank_event(crtc, crtc->state->event);
	crtc->state->event = NULL;
	spin_unlock_irq(&crtc->dev->event_lock);
}

static int enable_vblank(struct drm_simple_display_pipe *p)
{
	return 0;
}

static int get_modes(struct drm_connector *c)
{
	drm_mode_probed_add(c, drm_display_mode_from_cea_vic(c->dev, CEA_1080P60));
	return 1;
}

static const struct drm_simple_display_pipe_funcs pipe_funcs = {
	.enable = enable, .disable = disable, .check = check, .update = update, .enable_vblank = enable_vblank,
};

static const struct drm_connector_helper_funcs connector_helpers = { .get_modes = get_modes };

static const struct drm_connector_funcs connector_funcs = {
	.fill_modes = drm_helper_probe_single_connector_modes,
	.reset = drm_atomic_helper_connector_reset,
	.atomic_duplicate_state = drm_atomic_helper_connector_duplicate_state,
	.atomic_destroy_state = drm_atomic_helper_connector_destroy_state,
	.destroy = drm_connector_cleanup,
};

static const struct drm_mode_config_funcs config_funcs = {
	.fb_create = drm_gem_fb_create, .atomic_check = drm_atomic_helper_check, .atomic_commit = drm_atomic_helper_commit,
};

DEFINE_DRM_GEM_FOPS(file_operations);

static const struct drm_driver driver = {
	.driver_features = DRIVER_MODESET | DRIVER_GEM | DRIVER_ATOMIC,
	.name = "vscreen", .desc = "vscreen", .date = "0", .fops = &file_operations,
	DRM_GEM_SHMEM_DRIVER_OPS,
};

static int __init vscreen_init(void)
{
	static const u32 format = DRM_FORMAT_XRGB8888;
	static struct drm_crtc_funcs crtc_funcs;
	struct platform_device *parent = platform_device_register_simple("vscreen", PLATFORM_DEVID_NONE, NULL, 0);
	struct drm_device *drm = IS_ERR(parent) ? ERR_CAST(parent) : drm_dev_alloc(&driver, &parent->dev);

	if (IS_ERR(drm) || drmm_mode_config_init(drm) || drm_vblank_init(drm, 1))
		return -ENODEV;
	drm->mode_config.max_width = 4096;
	drm->mode_config.max_height = 4096;
	drm->mode_config.funcs = &config_funcs;
	drm_connector_helper_add(&connector, &connector_helpers);
	if (drm_connector_init(drm, &connector, &connector_funcs, DRM_MODE_CONNECTOR_HDMIA) ||
	    drm_simple_display_pipe_init(drm, &pipe, &pipe_funcs, &format, 1, NULL, &connector))
		return -ENODEV;
	crtc_funcs = *pipe.crtc.funcs;
	crtc_funcs.get_vblank_timestamp = get_stamp;
	pipe.crtc.funcs = &crtc_funcs;
	drm_mode_config_reset(drm);

	hrtimer_init(&blank_timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL);
	blank_timer.function = begin_blank;
	hrtimer_start(&blank_timer, FRAME_NS, HRTIMER_MODE_REL);
	return drm_dev_register(drm, 0);
}
module_init(vscreen_init);

MODULE_DESCRIPTION("An HDMI port with paced frames for tests");
MODULE_LICENSE("GPL");
