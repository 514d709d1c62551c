<?php
// Prints what WordPress makes of the post on standard input: all its own content filters, with no database.
// With the path of a theme's functions.php, the post is first saved by an account without unfiltered_html.

define('ABSPATH', $argv[1] . '/');
define('WPINC', 'wp-includes');
define('WP_DEBUG', false);
error_reporting(E_ERROR);

require ABSPATH . WPINC . '/plugin.php';
$options = ['blog_charset' => 'UTF-8', 'use_smilies' => '1', 'siteurl' => 'http://localhost'];
add_filter('pre_option', fn($_, $name) => $options[$name] ?? '', 10, 2);
add_filter('locale', fn() => 'en_US');

$files = 'load class-wpdb compat default-constants functions formatting l10n pomo/mo class-wp-textdomain-registry kses shortcodes
    blocks block-template class-wp-block class-wp-block-list class-wp-block-parser class-wp-block-type-registry
    class-wp-block-supports block-supports/typography media post class-wp-post post-template query class-wp-query http https-detection https-migration link-template default-filters';
foreach (preg_split('/\s+/', $files) as $file) require_once ABSPATH . WPINC . "/$file.php";
$wp_textdomain_registry = new WP_Textdomain_Registry();
$l10n['default'] = new NOOP_Translations();
smilies_init();

$post = stream_get_contents(STDIN);
if (isset($argv[2])) {
    require $argv[2];
    $post = wp_kses_post($post);
}
echo apply_filters('the_content', $post);
