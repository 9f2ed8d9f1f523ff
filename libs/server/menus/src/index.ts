export { createMenus } from './menus';
