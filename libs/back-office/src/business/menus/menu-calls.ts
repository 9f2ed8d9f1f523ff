import {
  addMenuEntry,
  listMenuAncestors,
  listMenuChildren,
  moveMenuEntry,
  removeMenuEntries,
  restoreMenu,
  searchMenus,
  updateMenuEntry,
} from '@tw/contract-office';
import { staffAction, staffMutation, staffQuery } from '../../staff-calls';

export const useChildren = staffQuery(listMenuChildren);
export const useMenuSearch = staffQuery(searchMenus);
export const useAncestors = staffQuery(listMenuAncestors);

// The sidebar is read with the viewer.
export const addEntry = staffAction(addMenuEntry, 'Viewer');
export const updateEntry = staffAction(updateMenuEntry, 'Viewer');
export const removeEntries = staffAction(removeMenuEntries, 'Viewer');
export const useMoveEntry = staffMutation(moveMenuEntry, 'Viewer');
export const restore = staffAction(restoreMenu, 'Viewer');
